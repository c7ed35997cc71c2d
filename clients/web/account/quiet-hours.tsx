import { uniq } from "es-toolkit";
import type { VNode } from "preact";
import { api } from "../session.ts";
import { type Entries, Form } from "../ui/actions.tsx";
import { Input, Section, Select } from "../ui/fields.tsx";
import { Loaded, useLoad } from "../ui/load.tsx";

async function save(entries: Entries): Promise<string> {
  const [from, to] = [entries.text("from"), entries.text("to")];
  if ((from === "") !== (to === "")) throw new Error("Give both ends of the quiet hours, or neither.");
  const times = entries
    .text("digest")
    .split(/[\s,;]+/)
    .filter(Boolean);
  if (from !== "" && from === to) throw new Error("Quiet hours cannot begin and end at the same time.");
  const wrong = times.find((time) => !/^(([01]?\d|2[0-3]):[0-5]\d|24:00)$/.test(time));
  if (wrong) throw new Error(`“${wrong}” is no time of day. Use the 24-hour clock, such as 19:30.`);
  await api.setPreferences({
    timeZone: entries.text("zone"),
    quietHours: from === "" ? null : { from, to },
    digest: times.length === 0 ? null : { times },
  });
  return "Saved.";
}

export function QuietHours(): VNode {
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return (
    <Section title="When you hear of them">
      <Loaded from={useLoad(() => api.getPreferences())}>
        {({ timeZone, timeZoneChosen, quietHours, digest }) => {
          const zones = uniq([here, timeZone, "UTC", ...Intl.supportedValuesOf("timeZone")]).sort();
          return (
            <Form submit="Save times" onSubmit={save}>
              <div class="fields">
                <Input label="Quiet from" name="from" type="time" defaultValue={quietHours?.from} />
                <Input label="Quiet until" name="to" type="time" defaultValue={quietHours?.to} />
                <Input
                  label="Digest times"
                  name="digest"
                  defaultValue={digest?.times.join(", ")}
                  hint="One notice for all matches, such as 08:00, 19:30. Leave it empty to hear at once."
                />
                <Select
                  label="Time zone"
                  name="zone"
                  choices={zones.map((name) => [name, name.replaceAll("_", " ")])}
                  initial={timeZoneChosen ? timeZone : here}
                />
              </div>
            </Form>
          );
        }}
      </Loaded>
    </Section>
  );
}
