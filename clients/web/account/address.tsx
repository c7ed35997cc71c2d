import type { VNode } from "preact";
import type { Account } from "../../../contract/routes/accounts.ts";
import { type Mail, MailFolderNote, sentTo } from "../service.tsx";
import { api } from "../session.ts";
import { Action, Form } from "../ui/actions.tsx";
import { Input, Section } from "../ui/fields.tsx";

interface AddressProps {
  readonly account: Account;
  readonly mail: Mail;
  /** Whether the server has stopped mailing the confirmed address, as after a bounce. */
  readonly isBlocked: boolean;
  readonly onChange: (account: Account) => void;
}

/** Whoever reads a mistyped address can press its link, so the player looks at it before it is trusted. */
export function AddressQuestion({
  account: { email, recoveryEmail },
  onChange,
}: Pick<AddressProps, "account" | "onChange">): VNode | null {
  if (email === null || email === recoveryEmail) return null;
  return (
    <div class="notice warning stack">
      <p>
        Is <strong>{email}</strong> your address? It was confirmed in another browser. Once you accept it, its
        mail shows your cards, takes your moves and can sign you in.
      </p>
      <div class="row">
        <Action run={() => api.acceptEmail({ email }).then(onChange)}>Yes, accept it</Action>
        <Action look="quiet" run={() => api.removePendingEmail().then(onChange)}>
          No, drop it
        </Action>
      </div>
    </div>
  );
}

export function Address({ account, mail, isBlocked, onChange }: AddressProps): VNode {
  const { email, pendingEmail } = account;
  async function askForCode(address: string): Promise<string> {
    onChange(await api.setEmail({ email: address }));
    return `A code ${sentTo(address, mail)}.`;
  }
  return (
    <Section title="Mail address">
      <MailFolderNote mail={mail} />
      <AddressQuestion account={account} onChange={onChange} />
      {email === null && mail === "sent" && (
        <p class="muted">With a confirmed address you hear of your turns, and can sign in on any device.</p>
      )}
      {email !== null && (
        <div class="row spread">
          <span>
            {email} <span class="badge">{isBlocked ? "blocked" : "confirmed"}</span>
          </span>
          {isBlocked && <Action run={() => askForCode(email)}>Confirm it again</Action>}
          <Action
            look="quiet"
            question="Without an address you cannot sign in by mail. Remove it?"
            run={() => api.removeEmail().then(onChange)}
          >
            Remove address
          </Action>
        </div>
      )}
      {pendingEmail !== null && (
        <div class="entry stack">
          <Form
            submit="Confirm"
            look="primary"
            onSubmit={(entries, call) =>
              api.confirmEmail({ code: entries.text("code") }, call).then(onChange)
            }
          >
            <Input
              label={`Code for ${pendingEmail}`}
              name="code"
              autocomplete="one-time-code"
              maxLength={100}
              required
            />
          </Form>
          <div class="row">
            <Action look="quiet" run={() => askForCode(pendingEmail)}>
              Get a new code
            </Action>
            <Action look="quiet" run={() => api.removePendingEmail().then(onChange)}>
              Drop this address
            </Action>
          </div>
        </div>
      )}
      <Form submit="Get a code" clears onSubmit={(entries) => askForCode(entries.text("email"))}>
        <Input
          label={(email ?? pendingEmail) ? "New address" : "Address"}
          name="email"
          type="email"
          autocomplete="email"
          required
        />
      </Form>
    </Section>
  );
}
