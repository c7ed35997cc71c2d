import type { VNode } from "preact";
import { LIMITS } from "../../../contract/limits.ts";
import { tagOf } from "../../../contract/tags.ts";
import type { Match } from "../../api/client.ts";
import { api } from "../session.ts";
import { Action, type Entries, Form } from "../ui/actions.tsx";
import { Input, Select } from "../ui/fields.tsx";
import { Loaded, useLoad } from "../ui/load.tsx";
import { speakerAt } from "../ui/player.tsx";
import { BlockButton } from "./block-button.tsx";

export interface ModerationProps {
  readonly match: Match;
  /** A player was blocked or unblocked, so the talk on the page is out of date. */
  readonly onBlock: () => void;
}

export function MatchModeration({ match, onBlock }: ModerationProps): VNode {
  return (
    <>
      <Muting match={match} />
      <Blocking match={match} onBlock={onBlock} />
      <Reporting match={match} />
    </>
  );
}

function Muting({ match: { id } }: { match: Match }): VNode {
  const mutes = useLoad(() => api.listMutes());
  return (
    <Loaded from={mutes}>
      {({ matches }) =>
        matches.includes(id) ? (
          <div class="row spread">
            <span>This match is muted. Your clock runs on.</span>
            <Action run={() => api.unmute(id).then(mutes.wake)}>Unmute</Action>
          </div>
        ) : (
          <div class="row spread">
            <span>Muting stops this match's notices and reminders, but not your clock.</span>
            <Action run={() => api.mute(id).then(mutes.wake)}>Mute this match</Action>
          </div>
        )
      }
    </Loaded>
  );
}

function Blocking({ match, onBlock }: ModerationProps): VNode | null {
  const others = match.players.filter(({ id, seat }) => id !== "bot" && seat !== match.seat);
  if (others.length === 0) return null;
  return (
    <>
      <p class="hint">
        You get no talk or offers from a player whom you block, and they cannot join your matches. They are
        not told, and this match goes on.
      </p>
      {others.map(({ id, name }) => (
        <div key={id} class="row spread">
          <span>
            <bdi>{name}</bdi> {!name.endsWith(tagOf(id)) && <span class="muted">{tagOf(id)}</span>}
          </span>
          <BlockButton player={id} onChange={onBlock} />
        </div>
      ))}
    </>
  );
}

function Reporting({ match }: { match: Match }): VNode {
  const own = match.players.find(({ seat }) => seat === match.seat)?.id;
  const talk = useLoad(async () =>
    (await api.all("listTalk", match.id)).filter(({ player }) => player !== own),
  );
  async function report(entries: Entries): Promise<string> {
    await api.reportRemark(match.id, { remark: entries.text("remark"), reason: entries.optional("reason") });
    return "Whoever runs this server now has a copy. The speaker is not told.";
  }
  return (
    <Loaded from={talk}>
      {(remarks) =>
        remarks.length > 0 && (
          <Form submit="Report this remark" clears onSubmit={report}>
            <Select
              label="Remark to report"
              name="remark"
              choices={remarks
                .toReversed()
                .map((remark) => [remark.id, `${speakerAt(match, remark)}: ${remark.text}`] as const)}
            />
            <Input
              label="What is wrong with it (optional)"
              name="reason"
              maxLength={LIMITS.reportReasonCharacters}
            />
          </Form>
        )
      }
    </Loaded>
  );
}
