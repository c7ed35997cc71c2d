import { render } from "preact";
import { App } from "./app.tsx";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/match.css";
import "./styles/replay.css";

// Zod, which the verifier loads, would otherwise try `new Function`, which the page's policy forbids.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

render(<App />, document.body.appendChild(document.createElement("div")));
