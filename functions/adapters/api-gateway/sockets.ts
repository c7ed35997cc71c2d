import {
  ApiGatewayManagementApiClient,
  DeleteConnectionCommand,
  GetConnectionCommand,
  PostToConnectionCommand,
} from "@aws-sdk/client-apigatewaymanagementapi";
import type { Sockets } from "../../use-cases/ports/ports.ts";
import { Unavailable } from "../../use-cases/ports/store.ts";
import { timeouts } from "../dynamodb/client.ts";

/** 400 is for an id that was never API Gateway's, as in an account that came from a machine's backup. */
const NO_SUCH_SOCKET = [400, 410];

async function isFound(call: Promise<unknown>): Promise<boolean> {
  try {
    await call;
    return true;
  } catch (cause) {
    const { name, $metadata } = cause as Error & { $metadata?: { httpStatusCode?: number } };
    if (NO_SUCH_SOCKET.some((status) => status === $metadata?.httpStatusCode)) return false;
    throw new Unavailable(`API Gateway did not reach a socket (${name}).`, { cause });
  }
}

/** `url` is a WebSocket API's stage. The time-outs are short, since notices are queued only afterwards. */
export function gatewaySockets(url: string, region?: string): Sockets {
  const endpoint = url.replace(/^ws/, "http");
  const client = new ApiGatewayManagementApiClient({
    endpoint,
    region,
    maxAttempts: 2,
    requestHandler: timeouts(1000),
  });
  return {
    url,
    send: (ConnectionId, news) =>
      isFound(client.send(new PostToConnectionCommand({ ConnectionId, Data: JSON.stringify(news) }))),
    isOpen: (ConnectionId) => isFound(client.send(new GetConnectionCommand({ ConnectionId }))),
    close: (ConnectionId) => isFound(client.send(new DeleteConnectionCommand({ ConnectionId }))),
  };
}
