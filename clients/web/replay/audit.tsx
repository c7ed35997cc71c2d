import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { trustworthyKeys } from "../../../contract/audit/keys.ts";
import { type Verification, verifyExport } from "../../../contract/audit/verify.ts";
import type { Recheck } from "../../../contract/routes/audit.ts";
import { receiptLine } from "../../../domain/audit/receipt.ts";
import { BUILT_IN_GAMES } from "../../../domain/games/built-in.ts";
import type { Match, MatchExport } from "../../api/client.ts";
import { evidenceOf } from "../evidence.ts";
import { api } from "../session.ts";
import { Action } from "../ui/actions.tsx";
import { download } from "../ui/download.ts";
import { Copyable, Fold, Section } from "../ui/fields.tsx";
import { Loaded, useLoad } from "../ui/load.tsx";

const LOOKS = { sound: "", incomplete: "warning", unsound: "problem", "not-an-export": "problem" };

interface Findings extends Verification {
  /** What the server found, where this browser has no code for the game. */
  readonly recheck?: Recheck;
}

async function verify(match: Match, exported: MatchExport): Promise<Findings> {
  const found = await verifyHere(match, exported);
  const hasRules = BUILT_IN_GAMES.some(
    ({ id, rulesVersion }) => id === match.game && rulesVersion === match.rulesVersion,
  );
  if (hasRules || found.verdict !== "incomplete") return found;

  const recheck = await api.recheckMatch(match.id);
  if (recheck.hash !== exported.receipt.hash) {
    const summary =
      "Not sound. The server holds another history of this match than the one that it exported.";
    return { ...found, verdict: "unsound", summary };
  }
  const lead = {
    sound: "Sound, by the server's own check.",
    unsound: "Not sound.",
    incomplete: "Not fully checked.",
  };
  const summary = `${lead[recheck.verdict]} Your browser checked the hash chain, the seed, the signature and the receipts. ${recheck.summary}`;
  return { ...found, verdict: recheck.verdict, summary, recheck };
}

async function verifyHere(
  { id, seat, receipt: latest }: Match,
  exported: MatchExport,
): Promise<Verification> {
  const { keys } = await api.listKeys();
  const { receipt = latest, entropy, seedReceipt } = evidenceOf(id);
  return verifyExport(exported, {
    games: BUILT_IN_GAMES,
    trustedKeys: trustworthyKeys(keys),
    receipts: seedReceipt ? [seedReceipt, receipt] : [receipt],
    // Whoever left before the start took their entropy with them.
    entropy: entropy === undefined || seat === null ? [] : [entropy],
  });
}

export function Audit({ match, exported }: { match: Match; exported: MatchExport }): VNode {
  const [found, setFound] = useState<Findings>();
  return (
    <>
      <Section title="Was it fair?">
        <p class="small muted">
          Every card can be dealt and every move decided again, and compared with the record.
        </p>
        <Action look="primary" run={() => verify(match, exported).then(setFound)}>
          Verify this match
        </Action>
        <div class="stack small" role="status">
          {found && (
            <>
              <p class={`notice ${LOOKS[found.verdict]}`}>{found.summary}</p>
              {found.recheck && (
                <p class="hint">
                  This game's code is only on the server, so for the moves you have its word. To check them
                  yourself, get the game's file from the operator and run{" "}
                  <code>turnpost verify {match.id}.json --game FILE</code>.
                </p>
              )}
              {found.origin === "trusted" && (
                <p class="hint">The keys trusted here are those that this server publishes.</p>
              )}
              {found.warnings.map((text) => (
                <p key={text} class="notice warning">
                  {text}
                </p>
              ))}
              {found.confirmed.length > 0 && (
                <details>
                  <summary>What was checked</summary>
                  <ul class="stack">
                    {found.confirmed.map((text) => (
                      <li key={text}>{text}</li>
                    ))}
                  </ul>
                </details>
              )}
            </>
          )}
        </div>
      </Section>
      <Fold title="Check it elsewhere">
        <p class="small muted">
          This page and its keys come from the server that it checks. For a check that does not, run{" "}
          <code>turnpost verify</code> on the export.
        </p>
        <button
          type="button"
          class="button"
          onClick={() => download(`${exported.match}.json`, JSON.stringify(exported), "application/json")}
        >
          Download the export
        </button>
        <KeptEvidence id={match.id} />
        {match.seat !== null && <AuditLinks id={match.id} />}
      </Fold>
    </>
  );
}

function KeptEvidence({ id }: { id: string }): VNode {
  const { receipt, entropy, seedReceipt } = evidenceOf(id);
  return (
    <>
      {receipt && <Copyable label="Your last receipt before the end" text={receiptLine(receipt)} />}
      {entropy && <Copyable label="Your share of the shuffle (entropy)" text={entropy} />}
      {seedReceipt && (
        <Copyable label="Your receipt from before you added it" text={receiptLine(seedReceipt)} />
      )}
    </>
  );
}

function AuditLinks({ id }: { id: string }): VNode {
  const list = useLoad(() => api.listAuditLinks(id));
  return (
    <>
      <Loaded from={list}>
        {({ links }) =>
          links.map((link) => (
            <div key={link.id}>
              <Copyable
                label="Auditor's link"
                text={link.url}
                hint="Whoever has it can download the export."
              />
              <Action look="quiet" run={() => api.revokeAuditLink(id, link.id).then(list.wake)}>
                Revoke link
              </Action>
            </div>
          ))
        }
      </Loaded>
      <Action run={(call) => api.createAuditLink(id, {}, call).then(list.wake)}>
        Make a link for an auditor
      </Action>
    </>
  );
}
