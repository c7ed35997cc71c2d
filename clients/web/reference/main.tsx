// No library can stand in for this page. Swagger UI, Scalar, RapiDoc and OpenAPI Explorer write HTML strings, and Redoc
// inline styles. Our content security policy forbids both, and must here too: this origin stores the player's token.
import { type ComponentChildren, render, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { createClient } from "../../api/client.ts";
import "../styles/base.css";
import "../styles/controls.css";
import "../styles/reference.css";
import { Loaded, useLoad } from "../ui/load.tsx";
import { type Message, type OpenApi, type Operation, resolved } from "./openapi.ts";
import { Prose, Shape } from "./schema.tsx";

type Route = Operation & { readonly method: string; readonly path: string };

/** Its content is drawn only when it is opened: all of the schemas together are thousands of lines. */
function Topic(props: { id: string; summary: ComponentChildren; children: ComponentChildren }): VNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details class="panel" id={props.id} onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>{props.summary}</summary>
      {isOpen && props.children}
    </details>
  );
}

function Body({ message }: { message: Message }): VNode | null {
  const [content] = Object.values(message.content ?? {});
  return content ? <Shape schema={content.schema} /> : null;
}

function Entry({ route, components }: { route: Route; components: OpenApi["components"] }): VNode {
  const { operationId, method, path, summary, description, security, parameters = [], requestBody } = route;
  return (
    <Topic
      id={operationId}
      summary={
        <>
          <code>
            <span class={`method ${method}`}>{method.toUpperCase()}</span> {path}
          </code>
          <span class="hint">{summary}</span>
        </>
      }
    >
      <div class="stack">
        <p>
          <Prose text={description} /> {security?.length ? "It needs a token." : "It needs no token."} The
          typed client calls it <code>{operationId}</code>.
        </p>
        {parameters.length > 0 && <h3>Parameters</h3>}
        {parameters
          .map((parameter) => resolved(parameter, components.parameters))
          .map(({ name, schema, required, description: about, in: place }) => (
            <div key={name}>
              <Shape
                name={name}
                schema={{ description: about, ...schema }}
                note={`${required ? "" : "optional, "}in the ${place}`}
              />
            </div>
          ))}
        {requestBody && (
          <div>
            <h3>Body</h3>
            <Body message={requestBody} />
          </div>
        )}
        {Object.entries(route.responses).map(([status, reply]) => (
          <div key={status}>
            <h3>
              {status === "default" ? "Errors" : `Reply ${status}`}
              <span class="hint">
                <Prose text={resolved(reply, components.responses).description} />
              </span>
            </h3>
            <Body message={resolved(reply, components.responses)} />
          </div>
        ))}
      </div>
    </Topic>
  );
}

function unfoldTarget(): void {
  const target = document.getElementById(location.hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
  target?.scrollIntoView();
}

function Reference({ info, servers, tags, paths, components }: OpenApi): VNode {
  useEffect(unfoldTarget, []);
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]): Route => ({ ...operation, method, path })),
  );
  return (
    <>
      <p>
        <Prose text={info.description} />
      </p>
      <p>
        Send and read JSON at <code>{servers[0]?.url}</code>, with <code>Authorization: Bearer TOKEN</code>.{" "}
        <a href="#signUp">Signing up</a> gives you a token. This page is drawn from{" "}
        <a href="openapi.json">openapi.json</a>.
      </p>
      <nav class="row" aria-label="Contents">
        {[...tags, { name: "Schemas" }].map(({ name }) => (
          <a key={name} class="button" href={`#about-${name}`}>
            {name}
          </a>
        ))}
      </nav>
      {tags.map(({ name }) => (
        <section key={name} id={`about-${name}`} class="entries">
          <h2>{name}</h2>
          {routes
            .filter((route) => route.tags.includes(name))
            .map((route) => (
              <Entry key={route.operationId} route={route} components={components} />
            ))}
        </section>
      ))}
      <section id="about-Schemas" class="entries">
        <h2>Schemas</h2>
        {Object.entries(components.schemas)
          .sort(([one], [other]) => one.localeCompare(other))
          .map(([name, schema]) => (
            <Topic key={name} id={name} summary={name}>
              <div>
                <Shape schema={schema} />
              </div>
            </Topic>
          ))}
      </section>
    </>
  );
}

function ReferencePage(): VNode {
  const loading = useLoad(() => createClient({ url: new URL(".", location.href).href }).getOpenApi());
  return (
    <>
      <header class="masthead">
        <a class="brand" href=".">
          <img src="icon.svg" alt="" width="32" height="32" />
          Turnpost
        </a>
      </header>
      <main>
        <div class="page">
          <h1>API reference</h1>
          <Loaded from={loading}>{(openApi) => <Reference {...(openApi as unknown as OpenApi)} />}</Loaded>
        </div>
      </main>
    </>
  );
}

addEventListener("hashchange", unfoldTarget);
render(<ReferencePage />, document.body.appendChild(document.createElement("div")));
