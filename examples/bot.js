// Joins a match and plays it at random: node bot.js INVITATION_LINK
import { createClient, hasEnded, isProblem } from "turnpost/client";

const [, url = "", id = "", invite] = /^(.+)\/#\/join\/(\w+)\/(\w+)$/.exec(process.argv[2] ?? "") ?? [];
const server = createClient({ url });
const client = server.withToken((await server.signUp({ name: "Dice" })).token);

await client.joinMatch(id, { invite });
void (async function exitAtTheEnd() {
  for await (const match of client.watchMatch(id))
    if (hasEnded(match)) console.log(JSON.stringify(match.result));
  process.exit();
})();
for await (const { id, decision } of client.turns()) {
  const option = decision.options[Math.floor(Math.random() * decision.options.length)]?.id;
  await client.act(id, { decision: decision.id, option: option ?? decision.default }).catch((error) => {
    // The clock or another player may have closed the decision in the meantime.
    if (!isProblem(error, "decision-not-open", "match-over")) throw error;
  });
}
