import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Login } from "../../../contract/routes/accounts.ts";
import { newIdempotencyKey } from "../../api/client.ts";
import { canRecoverByMail, KeepYourToken } from "../account/way-back.tsx";
import { useService } from "../service.tsx";
import { api } from "../session.ts";
import { Action, Notice } from "../ui/actions.tsx";
import { Copyable } from "../ui/fields.tsx";
import { Loaded, useLoad } from "../ui/load.tsx";
import { Page } from "../ui/page.tsx";
import { ownRecoveryRequest, recoverWith } from "./recovery.ts";

interface LinkProps {
  readonly code: string;
  readonly login: Login | undefined;
}

/**
 * Only the browser that asked for the link uses it unasked. Otherwise a mail scanner could spend the
 * code, and a stranger's link could swap the account of whoever opened it.
 */
export function RecoverPage({ code, login }: LinkProps): VNode {
  const [isExpected] = useState(!login && ownRecoveryRequest() !== undefined);
  const isSafe = useLoad(async () => !login || (await canRecoverByMail()));
  return (
    <Page title="Sign in" narrow>
      {isExpected ? (
        <Recovering code={code} />
      ) : (
        <div class="panel stack">
          <p>
            {login
              ? `You are signed in as ${login.name}. This link signs you in to the account that it was mailed for instead.`
              : "This link signs you in to the account that it was mailed for. It works once."}
          </p>
          <Loaded from={isSafe}>
            {(losesNothing) => (
              <>
                {login && !losesNothing && <KeepYourToken login={login} />}
                <Action look={losesNothing ? "primary" : "danger"} run={(call) => recoverWith(code, call)}>
                  {losesNothing ? "Sign in on this device" : "I have kept the token: switch accounts"}
                </Action>
              </>
            )}
          </Loaded>
        </div>
      )}
      <a href="#/">{login ? "Back to your matches" : "Back to the start"}</a>
    </Page>
  );
}

function Recovering({ code }: { code: string }): VNode {
  const [idempotencyKey] = useState(newIdempotencyKey);
  return <Loaded from={useLoad(() => recoverWith(code, { idempotencyKey }))}>{() => null}</Loaded>;
}

export function ConfirmPage({ code, login }: LinkProps): VNode {
  // A link names its player before a dash. One without holds the code for typing, which needs a token.
  const [owner, signature] = code.split("-");
  if (signature === undefined && !login) return <ConfirmElsewhere code={code} />;
  const isOwn = signature === undefined || owner === login?.id;
  const confirm = (): Promise<{ name: string; email: string | null }> =>
    isOwn ? api.confirmEmail({ code }) : api.confirmEmailByLink({ key: code });
  return <Confirming confirm={confirm} isOwn={isOwn} />;
}

/** Elsewhere than in the player's own browser it waits for a press, since mail scanners open links. */
function Confirming(props: {
  confirm: () => Promise<{ name: string; email: string | null }>;
  isOwn: boolean;
}): VNode {
  const [isWanted, setWanted] = useState(props.isOwn);
  const confirmed = useLoad(async () => (isWanted ? props.confirm() : undefined), [isWanted]);
  const mail = useService().value?.mail;
  return (
    <Page title="Your mail address" narrow>
      {isWanted ? (
        <Loaded from={confirmed}>
          {(account) => (
            <Notice>
              {account?.email} is confirmed for <bdi>{account?.name}</bdi>.
              {mail === "sent" && " You will hear there when it is your turn."}
              {!props.isOwn &&
                " To see your cards, move and sign in by mail as well, accept the address on the device where you gave it."}
            </Notice>
          )}
        </Loaded>
      ) : (
        <div class="panel stack">
          <p>Confirm this address only if it was you who gave it. That does not sign this browser in.</p>
          <button type="button" class="button primary" onClick={() => setWanted(true)}>
            Confirm my address
          </button>
        </div>
      )}
      <a href="#/matches">Go to your matches</a>
    </Page>
  );
}

function ConfirmElsewhere({ code }: { code: string }): VNode {
  return (
    <Page title="Finish where you signed up" narrow>
      <div class="panel stack">
        <p>
          This browser is not signed in. Open the link in the one where you gave your address, or enter this
          code there under Account.
        </p>
        <Copyable label="Code" text={code} />
      </div>
    </Page>
  );
}
