// The peer's server as a program: `node peer-server.js memory | postgres URL`.
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { peerGame } from "./game.ts";
import { requirePeer } from "./library.ts";

interface PeerServer {
  app: { listen: (...given: unknown[]) => Server };
  run(port: number): Promise<{ appServer: Server }>;
}

const peer = requirePeer("boardgame.io/server") as {
  Server(options: object): PeerServer;
};
const [store, place] = process.argv.slice(2);

function openStore(): object | undefined {
  if (store !== "postgres") return undefined;
  const { PostgresStore } = requirePeer("bgio-postgres") as {
    PostgresStore: new (url?: string, options?: object) => object;
  };
  return new PostgresStore(place, { logging: false, pool: { max: 20 } });
}

const server = peer.Server({ games: [peerGame], db: openStore(), origins: [] });
// It has no setting for the address that it listens on.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, onListening) => listen(port, "127.0.0.1", onListening);
const { appServer } = await server.run(0);
console.log(`listening on http://127.0.0.1:${(appServer.address() as AddressInfo).port}`);
