import { type Command, InvalidArgumentError, Option } from "commander";
import type { Login } from "../../../contract/routes/accounts.ts";
import { type Client, createClient, type Match } from "../../api/client.ts";
import { baseUrl } from "../arguments.ts";
import { EXIT, Failure, print, printJson } from "../terminal.ts";
import { printMatch } from "./display.ts";
import { Evidence } from "./evidence.ts";
import { profileFile, readProfile, writeProfile } from "./profile.ts";

export interface PlayerFlags {
  readonly server?: string;
  readonly profile: string;
  readonly json?: true;
}

const USUAL_SERVER = "http://127.0.0.1:8080";

function profileName(text: string): string {
  if (/^[\p{L}\p{N}_-]{1,64}$/u.test(text)) return text;
  throw new InvalidArgumentError("Give up to 64 letters, digits, dashes and underscores.");
}

/** A command with the options that say who is playing, and where. */
export function playerCommand(
  program: Command,
  nameAndArguments: string,
  description: string,
  { json = true } = {},
): Command {
  const command = program
    .command(nameAndArguments)
    .description(description)
    .addOption(
      new Option("--server <url>", "by default, the one you last signed in to")
        .env("TURNPOST_SERVER")
        .argParser(baseUrl),
    )
    .addOption(
      new Option("--profile <name>", "for several players on one machine")
        .env("TURNPOST_PROFILE")
        .argParser(profileName)
        .default("default"),
    );
  return json ? command.option("--json", "print the result as JSON") : command;
}

/** One command's server, login and way of printing. */
export class Session {
  readonly url: string;
  readonly file: string;
  readonly anonymous: Client;
  readonly evidence: Evidence;
  readonly #flags: PlayerFlags;
  readonly #mayUseEnvironment: boolean;

  /** `linkedServer` is where a link in the arguments points. Anyone can write a link, so it gets only its own token. */
  constructor(flags: PlayerFlags, linkedServer?: string) {
    this.#flags = flags;
    this.file = profileFile(flags.profile);
    this.evidence = new Evidence(this.file.replace(/\.json$/, "-matches"));
    const chosen = flags.server ?? readProfile(this.file).server ?? USUAL_SERVER;
    this.url = flags.server ?? linkedServer ?? chosen;
    this.#mayUseEnvironment = this.url === chosen;
    this.anonymous = createClient({
      url: this.url,
      onEntropy: (match, entropy, before) => this.evidence.keepEntropy(match, entropy, before),
    });
  }

  get login(): Login | undefined {
    return readProfile(this.file).logins[this.url];
  }

  signedIn(): Client {
    const token = (this.#mayUseEnvironment && process.env.TURNPOST_TOKEN?.trim()) || this.login?.token;
    if (token) return this.anonymous.withToken(token);
    const advice = `Run \`turnpost signup NAME --server ${this.url}\`, or \`turnpost login\` if you have a token.`;
    throw new Failure(`You are not signed in to ${this.url}. ${advice}`, EXIT.signedOut);
  }

  /** A token is shown only once, so find out first that it can be kept. */
  checkRoomForLogin({ mayReplace = false } = {}): void {
    const { login } = this;
    if (login && !mayReplace) {
      const advice = "Use --profile NAME for another player, or run `turnpost logout` first.";
      throw new Failure(`You are signed in to ${this.url} as ${login.name}. ${advice}`);
    }
    writeProfile(this.file, readProfile(this.file));
  }

  keep(login: Login | undefined): void {
    const { server, logins } = readProfile(this.file);
    writeProfile(this.file, { server: login ? this.url : server, logins: { ...logins, [this.url]: login } });
  }

  /** The reply itself for a program, or some lines for a person. */
  report(reply: unknown, forPeople: string | (() => void)): void {
    if (this.#flags.json) printJson(reply);
    else if (typeof forPeople === "string") print(forPeople);
    else forPeople();
  }

  /** Reports a match with its open question, which is then the one that `move` answers. */
  show(match: Match, forPeople: () => void = () => printMatch(match)): void {
    this.evidence.keepQuestion(match);
    this.report(match, forPeople);
  }
}
