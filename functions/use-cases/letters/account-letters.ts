import { LIMITS } from "../../../contract/limits.ts";
import { counted, listed, quoted } from "../../../domain/match/phrases.ts";
import { curlSection, webLink } from "../mail/links.ts";
import { confirmationKey, playersAt } from "../players/mailboxes.ts";
import { type Player, recoveryEmailOf } from "../players/player.ts";
import type { Section } from "../ports/letter.ts";
import type { Ports } from "../ports/ports.ts";
import { prose, type Rows, type Words } from "./row.ts";

export const ACCOUNT_NOTICES: Rows<"confirm" | "recovery" | "address-changed" | "test" | "channel-off"> = {
  confirm: {
    budget: "strangers",
    isAboutAccount: true,
    write: (ports, { code, codeHash }, { id, pendingEmail: pending }) =>
      pending?.codeHash === codeHash && pending.expiresAt > ports.now()
        ? confirmLetter(ports, id, pending, code)
        : undefined,
  },
  recovery: {
    budget: "requests",
    isAboutAccount: true,
    write: (ports, { code }, reader) =>
      code === undefined ? notAcceptedLetter(ports) : recoveryLetter(ports, reader, code),
  },
  "address-changed": {
    budget: "requests",
    isAboutAccount: true,
    // It does not name the new address: this one may be in other hands by now.
    write: (ports, { address, change }, { name }) => ({
      to: address,
      subject: `Your address at Turnpost was ${change}`,
      lead: `This address was ${change} on the account ${quoted(name)} at ${ports.site.publicUrl}. It gets no more mail about that account's matches, and can no longer recover it${change === "replaced" ? " once a signed-in device has accepted the new one" : ""}.`,
      sections: prose(
        "If that was not you, someone else has one of your tokens. On a device that is still signed in, revoke the other tokens and set your address again. If there is none, ask the operator to restore your account.",
      ),
      link: webLink(ports, "Open your account", "account"),
    }),
  },
  test: {
    budget: "requests",
    isLeadPublic: true,
    overridesOff: "any",
    write: (ports) => ({
      subject: "A test notice from Turnpost",
      lead: "You asked for this test. Notices of your matches can reach you here.",
      link: webLink(ports, "Your channels", "account"),
    }),
  },
  "channel-off": {
    budget: "requests",
    isLeadPublic: true,
    overridesOff: "mail",
    write: (ports, { dead, detail }) => ({
      subject: `Turnpost has switched off your ${dead}`,
      lead: `Your ${dead} gets no more notices, while your clocks run on. ${detail}`,
      link: webLink(ports, "Mend or replace it", "account"),
    }),
  },
};

/** It goes to an address that may be a stranger's, so it carries nothing that its requester wrote. */
async function confirmLetter(
  ports: Ports,
  player: string,
  { address, codeHash }: NonNullable<Player["pendingEmail"]>,
  code: string,
): Promise<Words> {
  const others = (await playersAt(ports, address)).filter(({ id }) => id !== player);
  return {
    to: address,
    subject:
      others.length > 0 ? "This address has a Turnpost account already" : "Confirm your address for Turnpost",
    lead: `Someone gave this address to Turnpost at ${ports.site.publicUrl} to hear when it is their turn. If that was not you, ignore this mail.`,
    code,
    sections: others.length > 0 ? [wayBackIn(ports, address, others)] : [],
    link: webLink(
      ports,
      others.length > 0 ? "Confirm this address for a further account" : "Confirm this address",
      `confirm/${await confirmationKey(ports, player, codeHash)}`,
    ),
    forPrograms: [
      curlSection(
        ports,
        `To confirm, within ${counted(LIMITS.confirmationHours, "hour")}`,
        "/v1/me/email/confirm",
        { code },
      ),
    ],
  };
}

/** Only here, where none but the address's readers see it, is it told that an address is known. */
function wayBackIn(ports: Ports, address: string, owners: readonly Player[]): Section {
  const names = listed(owners.map(({ name }) => quoted(name)));
  return {
    style: "prose",
    lines: [
      `This address already belongs to the ${owners.length > 1 ? "accounts" : "account"} ${names}.`,
      "If you wanted to get back to your matches, do not confirm: they are not in the new account. Sign in instead, with the link below or with the command `turnpost recover`.",
    ],
    link: webLink(ports, "Get back into your account", `sign-in/${encodeURIComponent(address)}`),
  };
}

function notAcceptedLetter(ports: Ports): Words {
  return {
    subject: "One more step to sign in to Turnpost by mail",
    lead: "Someone asked for a way into your account. This address cannot open it yet, because it was confirmed in a browser that was not signed in.",
    sections: prose(
      "On the device where you gave this address, accept it under Account, or run `turnpost email ADDRESS --accept`. Then ask again. If you have lost that device, ask the operator to restore your account.",
    ),
    link: webLink(ports, "Open your account", "account"),
  };
}

function recoveryLetter(ports: Ports, player: Player, code: string): Words | undefined {
  const email = recoveryEmailOf(player);
  if (!email) return undefined;
  return {
    to: email.address,
    subject: "Your way back into Turnpost",
    lead: `Someone asked for a way into your account. If that was not you, ignore this mail: nothing has changed.`,
    code,
    sections: prose(`It is for the account of ${player.name}.`),
    link: webLink(ports, "Sign in", `recover/${code}`),
    forPrograms: [
      curlSection(
        ports,
        `For a new token, within ${counted(LIMITS.recoveryHours, "hour")}`,
        "/v1/recovery/confirm",
        { code },
        false,
      ),
    ],
  };
}
