import { sumBy } from "es-toolkit";
import { digest } from "../../../domain/engine/digest.ts";
import type { Letter, Link, Section } from "../ports/letter.ts";
import { type Html, html } from "./html.ts";

/** A letter with all that mail adds to it. The text part and the HTML part are two renderings of this. */
export interface Layout extends Pick<Letter, "lead" | "code" | "link" | "sections" | "news" | "reference"> {
  readonly question?: Question;
  /** Small print. */
  readonly notes: readonly Section[];
  readonly unsubscribe?: Link;
  readonly lastLine?: string;
}

export interface Question {
  readonly prompt: string;
  /** What to type, if the move is typed. Its options then have no numbers. */
  readonly hint?: string;
  /** A line each, with its number. */
  readonly options: readonly string[];
  /** The page that confirms a choice. `/N` after it picks an option. */
  readonly url: string;
  readonly advice: readonly string[];
}

// Some programs quote a mail with no sign that it is a quote. These two lines show where ours begins and ends.

export const FIRST_LINE = "[Turnpost]";

/** Differs from mail to mail, so that nobody can end the quote early with a name or a remark. */
export function lastLine(token: string): string {
  return `[End of mail ${digest(token).slice(0, 8)}]`;
}

/** What a phone shows without scrolling far. The question and its options are to stand within them. */
const FIRST_LINES = 25;
/** However many options there are, nobody should choose without hearing this much. */
const LEAST_NEWS = 4;
const OR_LISTED = "Or choose by these words";
const TYPE_ON_PAGE = "Type your move on a page";
const PHONE_COLUMNS = 36;
const NEWS = "Since you last acted";

/** The sections before the question and after it. News that does not fit before it is told in full after it. */
function arranged(layout: Layout): { before: Section[]; after: Section[] } {
  const { sections, news = [], reference = [], question } = layout;
  const list = (heading: string, lines: readonly string[]): Section[] =>
    lines.length > 0 ? [{ heading, style: "list", lines }] : [];
  const fixed = [opening(layout), ...sections.map(textSection), ...(question ? textChoice(question) : [])];
  const room = Math.max(LEAST_NEWS, FIRST_LINES - sumBy(fixed, ({ length }) => length + 1) - 1);
  if (!question || news.length <= room)
    return { before: [...sections, ...list(NEWS, news)], after: [...reference] };
  return {
    before: [...sections, ...list(`${NEWS}, in brief (all of it is below)`, news.slice(-room))],
    after: [...list("All that has happened", news), ...reference],
  };
}

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ");
}

/** A line can begin with someone's name, which must not pass for an option, a code, a quote or a marker. */
function inert(text: string): string {
  const line = oneLine(text);
  const seen = line.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return /^\s*(#?\d+\s*([.):]|$)|code\s*:|[>[]|--)/i.test(seen) ? `| ${line}` : line;
}

/** Where labels are numbers themselves, the label leads. */
function optionLine(line: string, index: number): string {
  return line.startsWith(`${index + 1}. `) ? oneLine(line) : inert(line);
}

type Paragraph = readonly string[];

function textSection({ heading, style, lines, link }: Section): Paragraph {
  const body = lines.map((line) => (style === "list" ? `- ${oneLine(line)}` : inert(line)));
  return [...(heading ? [inert(`${heading}:`)] : []), ...body, ...textLink(link)];
}

function opening({ lastLine, lead }: Layout): Paragraph {
  return [...(lastLine ? [FIRST_LINE] : []), inert(lead)];
}

function textChoice({ prompt, hint, options }: Question): Paragraph[] {
  if (hint === undefined) return [[inert(prompt)], options.map(optionLine)];
  return [[inert(prompt), inert(hint)], textSection({ heading: OR_LISTED, style: "list", lines: options })];
}

function textQuestion(question: Question): Paragraph[] {
  const { hint, advice, url } = question;
  const page = `${hint === undefined ? "Choose on a page" : TYPE_ON_PAGE}: ${url}`;
  return [...textChoice(question), [...advice.map(inert), page]];
}

function textLink(target: Link | undefined): Paragraph {
  return target ? [`${target.label}: ${target.url}`] : [];
}

export function textPart(layout: Layout): string {
  const { before, after } = arranged(layout);
  const paragraphs: Paragraph[] = [
    opening(layout),
    layout.code ? [`Code: ${layout.code}`] : [],
    ...before.map(textSection),
    ...(layout.question ? textQuestion(layout.question) : []),
    textLink(layout.link),
    ...after.map(textSection),
    ...layout.notes.map(textSection),
    [...textLink(layout.unsubscribe), ...(layout.lastLine ? [layout.lastLine] : [])],
  ];
  const written = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  return `${written.join("\n\n")}\n`;
}

// Mail programs drop style sheets, so every style is inline. Nothing is fetched: no image, font or tracker.
const STYLE = {
  page: "max-width:620px;margin:0 auto;padding:16px;font:16px/1.45 system-ui,Arial,sans-serif;color:#1c2430;background:#fff;overflow-wrap:anywhere",
  lead: "margin:4px 0 16px;font-size:18px",
  heading: "margin:16px 0 4px;font-size:1em",
  block: "margin:0 0 8px",
  list: "margin:0;padding-left:20px",
  verbatim:
    "margin:0;padding:8px 10px;background:#f2f4f7;font:13px/1.45 Consolas,monospace;white-space:pre-wrap",
  code: "font:bold 22px Consolas,monospace",
  option:
    "display:block;padding:10px 12px;border:1px solid #1d4f91;border-radius:6px;color:#1d4f91;text-decoration:none",
  link: "color:#1d4f91",
  small: "font-size:13px;color:#556070",
};

function htmlSection(section: Section): Html {
  return html`${htmlLines(section)}${htmlLink(section.link)}`;
}

function htmlLink(link: Link | undefined): Html | undefined {
  return link && html`<p><a href="${link.url}" style="${STYLE.link}">${link.label}</a></p>`;
}

function htmlLines({ heading, style, lines }: Section): Html {
  const title = heading && html`<h2 style="${STYLE.heading}">${inert(heading)}</h2>`;
  if (style === "verbatim")
    return html`${title}
      <pre style="${STYLE.verbatim}">${lines.map(verbatimLine)}</pre>`;
  if (style === "prose") return html`${title}${paragraphs(lines)}`;
  const items = lines.map((line) => html`<li>${inert(line)}</li> `);
  return html`${title}
    <ul style="${STYLE.list}">
      ${items}
    </ul>`;
}

/** On a phone a long line wraps, and its tail must not stand further left than its start. */
function verbatimLine(line: string): Html {
  const text = inert(line);
  const hang = text.length - text.trimStart().length + 2;
  const style = `display:inline-block;padding-left:${hang}ch;text-indent:-${hang}ch`;
  return text.length > PHONE_COLUMNS
    ? html`<span style="${style}">${text}</span>${"\n"}`
    : html`${text}${"\n"}`;
}

function paragraphs(lines: readonly string[]): Html[] {
  return lines.map((line) => html`<p style="${STYLE.block}">${inert(line)}</p> `);
}

function htmlQuestion({ prompt, hint, options, url, advice }: Question): Html {
  const links = options.map((option, index) => {
    const text = hint === undefined ? optionLine(option, index) : inert(option);
    return html`<p style="${STYLE.block}">
      <a href="${url}/${index + 1}" style="${STYLE.option}">${text}</a>
    </p> `;
  });
  const typing =
    hint !== undefined &&
    html`${paragraphs([hint])}
      <p style="${STYLE.block}"><a href="${url}" style="${STYLE.option}">${TYPE_ON_PAGE}</a></p>
      ${paragraphs([`${OR_LISTED}:`])}`;
  return html`<p style="margin:20px 0 8px"><b>${inert(prompt)}</b></p>
    ${typing} ${links} ${paragraphs(advice)}`;
}

export function htmlPart(layout: Layout, title: string): string {
  const { lead, code, link, unsubscribe, lastLine } = layout;
  const { before, after } = arranged(layout);
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
      </head>
      <body style="margin:0">
        <div style="${STYLE.page}">
          <div style="${STYLE.small}">${FIRST_LINE}</div>
          <p style="${STYLE.lead}">${inert(lead)}</p>
          ${code && html`<p style="${STYLE.code}">Code: ${code}</p>`} ${before.map(htmlSection)}
          ${layout.question && htmlQuestion(layout.question)} ${htmlLink(link)} ${after.map(htmlSection)}
          <div style="${STYLE.small}">
            ${layout.notes.map(htmlSection)}
            ${unsubscribe && html`<p><a href="${unsubscribe.url}" style="${STYLE.small}">${unsubscribe.label}</a></p>`}
            ${lastLine && html`<p>${lastLine}</p>`}
          </div>
        </div>
      </body>
    </html>`.markup;
}
