import { hostname } from "node:os";
import type { Command } from "commander";
import type { Account, Login } from "../../../contract/routes/accounts.ts";
import { type Client, isProblem } from "../../api/client.ts";
import { withExamples } from "../arguments.ts";
import { EXIT, Failure, print } from "../terminal.ts";
import { ask, isYes } from "./asking.ts";
import { awayText } from "./display.ts";
import { playerCommand, type PlayerFlags, Session } from "./session.ts";

const awaitingCode = (address: string): string =>
  `A code is on its way to ${address}. Then run: turnpost confirm CODE`;

function signIn(session: Session, { id, name, token }: Login, ...more: string[]): void {
  session.keep({ id, name, token });
  session.report({ id, name, server: session.url }, () =>
    print(`You are signed in to ${session.url} as ${name}. Your token is in ${session.file}.`, ...more),
  );
}

function reportAccount(session: Session, account: Account): void {
  const { name, email, pendingEmail, recoveryEmail, awayUntil } = account;
  session.report(account, () => {
    print(`${name} on ${session.url}`, email ? `Mail goes to ${email}.` : "You have no confirmed address.");
    if (email && email !== recoveryEmail)
      print(
        `Its mail leaves out your cards, and it cannot move or recover your account yet. If it is yours, run: turnpost email ${email} --accept`,
        "If it is mistyped, run: turnpost email --cancel",
      );
    if (pendingEmail) print(awaitingCode(pendingEmail));
    if (awayUntil) print(awayText(awayUntil));
  });
}

async function signUp(
  words: string[],
  flags: PlayerFlags & { email?: string; invitation?: string },
): Promise<void> {
  const session = new Session(flags);
  session.checkRoomForLogin();
  const { email, invitation } = flags;
  const login = await session.anonymous.signUp({ name: words.join(" "), email, invitation });
  const advice = "To get turn mail, and a way back in if you lose that file, run: turnpost email ADDRESS";
  signIn(session, login, email ? awaitingCode(email) : advice);
}

async function logIn(flags: PlayerFlags): Promise<void> {
  const session = new Session(flags);
  session.checkRoomForLogin();
  const token = await ask("Token: ", { isSecret: true });
  if (token === "") throw new Failure("Type or pipe a token into this command.", EXIT.usage);
  signIn(session, { ...(await session.anonymous.withToken(token).getAccount()), token });
}

/** Only a person at a terminal can. */
async function agrees(question: string): Promise<boolean> {
  return process.stdin.isTTY === true && isYes(await ask(`${question} [y/N] `));
}

async function revokeOwnToken(client: Client, { force }: { force?: true }): Promise<void> {
  const [{ email: confirmed, recoveryEmail: email }, { tokens }] = await Promise.all([
    client.getAccount(),
    client.listTokens(),
  ]);
  const isOnly = tokens.length === 1;
  // The other tokens may be lost too, so a person is asked even then. A script is trusted to know.
  if (!email && !force && (isOnly || process.stdin.isTTY)) {
    const lack = `no ${confirmed ? "accepted" : "confirmed"} address`;
    const risk = isOnly
      ? `This token is your only way in, since you have ${lack}.`
      : `You have ${lack}, so only your other tokens can get you back in.`;
    const remedy = confirmed
      ? "Accept yours with `turnpost email ADDRESS --accept`"
      : "Confirm one with `turnpost email ADDRESS`";
    if (!(await agrees(`${risk} Sign out all the same?`)))
      throw new Failure(`${risk} ${remedy}, or sign out with --force.`);
  }
  const current = tokens.find((token) => token.current);
  // The server keeps an account's last way in.
  if (current && (email || !isOnly)) await client.revokeToken(current.id);
}

async function logOut(flags: PlayerFlags & { force?: true }): Promise<void> {
  const session = new Session(flags);
  const { login } = session;
  if (!login) throw new Failure(`You are not signed in to ${session.url}.`, EXIT.signedOut);
  try {
    await revokeOwnToken(session.anonymous.withToken(login.token), flags);
  } catch (error) {
    if (!isProblem(error, "unauthenticated") && !flags.force) throw error;
  }
  session.keep(undefined);
  session.report({ server: session.url }, `You are signed out of ${session.url}.`);
}

/** Whether the server has said that the stored token is no longer good. */
async function isDead({ login, anonymous }: Session): Promise<boolean> {
  if (!login) return false;
  return anonymous
    .withToken(login.token)
    .getAccount()
    .then(
      () => false,
      (error: unknown) => isProblem(error, "unauthenticated"),
    );
}

async function recover(words: string[], flags: PlayerFlags): Promise<void> {
  const session = new Session(flags);
  const text = words.join(" ");
  if (text.includes("@")) {
    const advice = `Then run: turnpost recover CODE --server ${session.url}`;
    const reply = await session.anonymous.requestRecovery({ email: text });
    return session.report(reply, `If ${text} is a confirmed address here, a code is on its way. ${advice}`);
  }
  session.checkRoomForLogin({ mayReplace: await isDead(session) });
  signIn(
    session,
    await session.anonymous.recover({ code: text, label: `Command line on ${hostname()}`.slice(0, 60) }),
  );
}

async function changeEmail(
  email: string | undefined,
  flags: PlayerFlags & { remove?: true; cancel?: true; accept?: true },
): Promise<void> {
  if ([email, flags.remove, flags.cancel].filter(Boolean).length !== 1)
    throw new Failure("Give one of an address, --cancel and --remove.", EXIT.usage);
  if (flags.accept && !email) throw new Failure("Give the address that you accept.", EXIT.usage);
  const session = new Session(flags);
  const client = session.signedIn();
  if (email)
    return reportAccount(session, await client[flags.accept ? "acceptEmail" : "setEmail"]({ email }));
  reportAccount(session, await (flags.remove ? client.removeEmail() : client.removePendingEmail()));
}

async function deleteAccount(flags: PlayerFlags & { yes?: true }): Promise<void> {
  const session = new Session(flags);
  const client = session.signedIn();
  if (
    !flags.yes &&
    !(await agrees(`Resign all your matches on ${session.url}, and delete your account for good?`))
  )
    throw new Failure("Your account is as it was. To delete it without a question, add --yes.");
  const reply = await client.deleteAccount();
  // TURNPOST_TOKEN may have been another account's than the stored one.
  if (await isDead(session)) session.keep(undefined);
  session.report(reply, "Your account is deleted.");
}

export function addAccountCommands(program: Command): void {
  const signup = playerCommand(program, "signup <name...>", "create an account and sign in")
    .option("--email <address>", "for turn mail, and to recover the account")
    .option("--invitation <code>", "where sign-up is by invitation")
    .action(signUp);
  withExamples(signup, ["signup Lando --email lando@example.org --server https://games.example.org"]);

  const login = playerCommand(program, "login", "sign in with a token, read from standard input").action(
    logIn,
  );
  withExamples(login, ["login --server https://games.example.org < token.txt"]);

  playerCommand(program, "logout", "revoke this machine's token and forget it")
    .option("--force", "forget it without a question, even if that loses the account")
    .action(logOut);

  playerCommand(program, "whoami", "show your account").action(async (flags: PlayerFlags) => {
    const session = new Session(flags);
    reportAccount(session, await session.signedIn().getAccount());
  });

  playerCommand(program, "email [address]", "set your address, or get a new code for it")
    .option(
      "--accept",
      "trust that address, which you confirmed by its link, with your cards and your account",
    )
    .option("--cancel", "forget an address that is not yet confirmed or accepted, and keep the one before it")
    .option("--remove", "remove your address")
    .action(changeEmail);

  playerCommand(program, "delete-account", "resign your matches, and erase your name and address")
    .option("-y, --yes", "do not ask")
    .action(deleteAccount);

  playerCommand(program, "confirm <code...>", "confirm your address with the mailed code").action(
    async (code: string[], flags: PlayerFlags) => {
      const session = new Session(flags);
      reportAccount(session, await session.signedIn().confirmEmail({ code: code.join(" ") }));
    },
  );

  const recovery = playerCommand(program, "recover <address-or-code...>", "get back in by mail").action(
    recover,
  );
  withExamples(recovery, ["recover lando@example.org --server https://games.example.org", "recover CODE"]);

  playerCommand(program, "token [label]", "print a new token, for a bot or another machine").action(
    async (label: string | undefined, flags: PlayerFlags) => {
      const session = new Session(flags);
      const issued = await session.signedIn().issueToken({ label });
      session.report(issued, issued.token);
    },
  );
}
