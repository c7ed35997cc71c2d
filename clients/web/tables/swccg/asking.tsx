import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Field } from "../../ui/fields.tsx";
import { onSingleTap } from "../../ui/taps.ts";
import type { ComposerProps, Option } from "../table.ts";

const MOST_SHOWN = 14;

export function isQuestion({ id }: Option): boolean {
  return id.startsWith("ask:");
}

/** A question about the other hand can name any card of the pool, so a long list is searched. */
export function Questions({ decision, answer, isReady }: ComposerProps): VNode | null {
  const [query, setQuery] = useState("");
  const questions = decision.options.filter(isQuestion);
  if (questions.length === 0) return null;
  const found = questions.filter(({ label }) => label.toLowerCase().includes(query.trim().toLowerCase()));
  return (
    <>
      {questions.length > MOST_SHOWN && (
        <Field label="Find a title">
          {(control) => (
            <input
              {...control}
              type="search"
              value={query}
              onInput={(event) => setQuery(event.currentTarget.value)}
            />
          )}
        </Field>
      )}
      <div class="row options">
        {found.slice(0, MOST_SHOWN).map((option) => (
          <button
            key={option.id}
            type="button"
            class="button"
            aria-disabled={!isReady}
            data-option={option.id}
            onClick={onSingleTap(() => answer(option))}
          >
            {option.label}
          </button>
        ))}
      </div>
      <p class="hint" role="status">
        {found.length === 0 && "No title fits."}
        {found.length > MOST_SHOWN && `Type to find the other ${found.length - MOST_SHOWN}.`}
      </p>
    </>
  );
}
