import { ACCESS } from "../../infra/access.ts";

/** The DynamoDB actions behind each call of the store. */
const ACTIONS = {
  log: { append: "PartiQLInsert", tail: "Query", read: "Query", matchIds: "Scan" },
  records: {
    get: "GetItem",
    getMany: "BatchGetItem",
    put: "PutItem",
    delete: "DeleteItem",
    list: "Query",
  },
};

function isGranted(access, port, call) {
  if (port === "notices") return access.sendsNotices === true;
  if (call === "listIndex") return access.queriesIndex === true;
  if (call === "all") return access.scansAtFirst === true;
  return access[port].includes(ACTIONS[port][call]);
}

/**
 * The ports as the function `name` has them on AWS. The end-to-end suite takes only the common paths through
 * each function; with this, every test of a rare one also shows that the stack grants what it needs.
 */
export function asGrantedTo(name, ports) {
  const refuse = (port, call) => () => {
    const error = new Error(`infra/access.ts does not let ${name} call ${port}.${call}.`);
    // Handlers catch what fails, so the run is failed from outside them too.
    void Promise.reject(error);
    throw error;
  };
  const guarded = (port) =>
    new Proxy(ports[port], {
      get: (calls, call) =>
        call in calls && !isGranted(ACCESS[name], port, call) ? refuse(port, call) : calls[call],
    });
  return new Proxy(ports, {
    get: (_, port) => (["log", "records", "notices"].includes(port) ? guarded(port) : ports[port]),
  });
}
