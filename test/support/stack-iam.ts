import PostalMime from "postal-mime";
import { arn } from "./stack-template.ts";

const matches = (patterns, text) =>
  [patterns].flat().some((pattern) => {
    const source = pattern.replace(/[.+?^${}()|[\]\\]/g, "\\$&").replaceAll("*", ".*");
    return new RegExp(`^${source}$`).test(text);
  });

function holds(condition = {}, context = {}) {
  return Object.entries(condition).every(([operator, values]) => {
    if (operator === "Bool" && values["aws:SecureTransport"] === "false") return false; // AWS's own calls use TLS.
    if (operator === "DateLessThan")
      return (context.now ?? Date.now()) < Date.parse(values["aws:CurrentTime"]);
    if (!/^(StringEquals|ArnEquals|ArnLike)$/.test(operator))
      throw new Error(`The tests cannot judge ${operator}.`);
    return Object.entries(values).every(([key, value]) => key in context && matches(value, context[key]));
  });
}

/** IAM's rule: some statement allows it, and none denies it. */
export function allows(statements, { action, resource, context, service }) {
  const effects = statements
    .filter(
      ({ Principal }) =>
        !Principal ||
        Principal === "*" ||
        Principal.AWS === "*" ||
        [Principal.Service].flat().includes(service),
    )
    .filter(({ Action, Resource }) => matches(Action, action) && matches(Resource, resource))
    .filter(({ Condition }) => holds(Condition, context))
    .map(({ Effect }) => Effect);
  return effects.includes("Allow") && !effects.includes("Deny");
}

export function statementsOf(resources, roleArn) {
  const role = resources.all("IAM::Role").find((each) => each.arn === roleArn);
  if (role.ManagedPolicyArns) throw new Error("The tests cannot judge a managed policy.");
  const attached = resources.policiesOf(role.ref);
  return [...attached, ...(role.Policies ?? [])].flatMap(({ PolicyDocument }) => PolicyDocument.Statement);
}

function dynamoNeeds(operation, input) {
  const on = (table, action = operation) => ({
    action: `dynamodb:${action}`,
    resource: arn("dynamodb", `table/${table}`),
  });
  if (input.RequestItems) return Object.keys(input.RequestItems).map((table) => on(table));
  if (input.IndexName) return [on(`${input.TableName}/index/${input.IndexName}`)];
  if (input.TableName) return [on(input.TableName)];
  const [, first, rest, table] = /^(\w)(\w+)[^"]*"(.+?)"/.exec(input.Statement);
  return [on(table, `PartiQL${first}${rest.toLowerCase()}`)];
}

function s3Needs(method, { pathname }) {
  const [, bucket, key] = /^\/([^/]+)\/?(.*)$/.exec(pathname);
  if (key === "")
    return [{ action: method === "GET" ? "s3:ListBucket" : method, resource: `arn:aws:s3:::${bucket}` }];
  const action = { GET: "GetObject", PUT: "PutObject", POST: "PutObject", DELETE: "DeleteObject" }[method];
  return [{ action: `s3:${action}`, resource: `arn:aws:s3:::${bucket}/${key}` }];
}

/** As in the sandbox, where the recipient is an identity too. */
async function sesNeeds({ Content, Destination, ConfigurationSetName }) {
  const { from } = await PostalMime.parse(Buffer.from(Content.Raw.Data, "base64"));
  const identities = [from.address.split("@")[1], ...Destination.ToAddresses].map(
    (name) => `identity/${name}`,
  );
  return [...identities, `configuration-set/${ConfigurationSetName}`].flatMap((resource) =>
    ["ses:SendEmail", "ses:SendRawEmail"].map((action) => ({
      action,
      resource: arn("ses", resource),
      context: { "ses:FromAddress": from.address },
    })),
  );
}

/** The actions and resources that AWS checks for a request, read from the request as it was sent. */
export async function needsOf(service, { method, url, headers, body }) {
  if (service === "s3") return s3Needs(method, url);
  if (service === "lambda" && url.pathname.includes("account-settings"))
    return [{ action: "lambda:GetAccountSettings", resource: "*" }];
  if (headers["content-type"] === "application/x-www-form-urlencoded") {
    const form = new URLSearchParams(String(body));
    return [{ action: `${service}:${form.get("Action")}`, resource: form.get("StackName") ?? "*" }];
  }
  const input = JSON.parse(body);
  if (service === "ses" && url.pathname === "/v2/email/outbound-emails") return sesNeeds(input);
  const operation = headers["x-amz-target"]?.split(".")[1];
  if (service === "dynamodb") return dynamoNeeds(operation, input);
  if (service === "wafv2") {
    const resource = arn("wafv2", `global/webacl/${input.Name}/${input.Id ?? "*"}`);
    return [{ action: `wafv2:${operation}`, resource }];
  }
  if (service !== "sqs") throw new Error(`The tests cannot judge this call to ${service}.`);
  return [
    {
      action: `sqs:${operation.replace(/Batch$/, "")}`,
      resource: arn("sqs", input.QueueUrl.split("/").at(-1)),
    },
  ];
}
