import { MOTO_ACCOUNT } from "./moto.ts";

export const REGION = "us-east-1";
export const arn = (service, resource) => `arn:aws:${service}:${REGION}:${MOTO_ACCOUNT}:${resource}`;

export const STACK_ID = arn("cloudformation", "stack/Turnpost/1");

const PSEUDO_PARAMETERS = {
  "AWS::NoValue": undefined,
  "AWS::StackId": STACK_ID,
  "AWS::AccountId": MOTO_ACCOUNT,
  "AWS::Partition": "aws",
  "AWS::URLSuffix": "amazonaws.com",
};

/** By type: what `Ref` and `Fn::GetAtt` give for a resource of that physical name. */
const ATTRIBUTES = {
  "AWS::DynamoDB::Table": (name) => ({
    Arn: arn("dynamodb", `table/${name}`),
    StreamArn: arn("dynamodb", `table/${name}/stream/2026-01-01T00:00:00.000`),
  }),
  "AWS::SQS::Queue": (name, endpoint) => ({
    Ref: `${endpoint}/${MOTO_ACCOUNT}/${name}`,
    Arn: arn("sqs", name),
    QueueName: name,
  }),
  "AWS::S3::Bucket": (name) => ({
    Arn: `arn:aws:s3:::${name}`,
    RegionalDomainName: `${name}.s3.${REGION}.amazonaws.com`,
  }),
  "AWS::SNS::Topic": (name) => ({ Ref: arn("sns", name) }),
  "AWS::Lambda::Function": (name) => ({ Arn: arn("lambda", `function:${name}`) }),
  "AWS::IAM::Role": (name) => ({ Arn: `arn:aws:iam::${MOTO_ACCOUNT}:role/${name}` }),
  "AWS::Logs::LogGroup": (name) => ({ Arn: arn("logs", `log-group:${name}:*`) }),
  "AWS::Events::Rule": (name) => ({ Arn: arn("events", `rule/${name}`) }),
  "AWS::CloudFront::Distribution": (name) => ({ DomainName: `${name}.cloudfront.net` }),
  "AWS::CloudFront::OriginAccessControl": (name) => ({ Id: name }),
  "AWS::ApiGatewayV2::DomainName": (name) => ({ RegionalDomainName: `${name}.execute-api.amazonaws.com` }),
  "AWS::ApiGatewayV2::Api": (name, endpoint, { ProtocolType }) => ({
    // The functions call a WebSocket API at its own address, so that must be the test's.
    ApiEndpoint:
      ProtocolType === "WEBSOCKET"
        ? endpoint.replace(/^https?/, "ws")
        : `https://${name}.execute-api.${REGION}.amazonaws.com`,
  }),
};

/** Reads a template as CloudFormation would. `prefix` keeps one deployment's names apart from another's. */
export function resolveTemplate(template, { prefix, endpoint, region = REGION }) {
  const parameters = { ...PSEUDO_PARAMETERS, "AWS::Region": region };
  /** What each custom resource answered, by its logical id. */
  const applied = new Map();
  const nameOf = (id) => `${prefix}-${id.slice(-44)}`.toLowerCase();

  function attribute(id, name) {
    const { Type, Properties } = template.Resources[id];
    const known = Type.startsWith("Custom::")
      ? { Ref: applied.get(id)?.id, ...applied.get(id)?.attributes }
      : { Ref: nameOf(id), ...ATTRIBUTES[Type]?.(nameOf(id), endpoint, Properties) };
    const value = known[name];
    if (value === undefined) throw new Error(`The tests do not know the attribute ${name} of ${Type}.`);
    return value;
  }

  function resolve(node) {
    if (Array.isArray(node)) return node.map(resolve);
    if (typeof node !== "object" || node === null) return node;
    if (node.Ref) return node.Ref in parameters ? parameters[node.Ref] : attribute(node.Ref, "Ref");
    if (node["Fn::If"]) {
      const [condition, then, otherwise] = node["Fn::If"];
      const [one, other] = resolve(template.Conditions[condition]["Fn::Equals"]);
      return resolve(one === other ? then : otherwise);
    }
    if (node["Fn::GetAtt"]) return attribute(...node["Fn::GetAtt"]);
    if (node["Fn::Join"]) return resolve(node["Fn::Join"][1]).join(node["Fn::Join"][0]);
    if (node["Fn::Sub"]) return node["Fn::Sub"].replace(/\$\{(.+?)\}/g, (_, Ref) => resolve({ Ref }));
    return Object.fromEntries(Object.entries(node).map(([key, value]) => [key, resolve(value)]));
  }

  const one = (id) => resolve(template.Resources[id].Properties ?? {});

  /** Of one role alone, since another's may wait for a custom resource's answer. */
  const policiesOf = (role) =>
    Object.entries(template.Resources)
      .filter(
        ([, { Type, Properties }]) => Type === "AWS::IAM::Policy" && resolve(Properties.Roles).includes(role),
      )
      .map(([id]) => one(id));

  const byType = new Map();
  /** The properties of every resource of a type, each with its physical `name`, its `ref` and its `arn`. */
  function all(type) {
    if (!byType.has(type)) {
      const resources = Object.entries(template.Resources).filter(([, { Type }]) => Type === `AWS::${type}`);
      byType.set(
        type,
        resources.map(([id, { Type, Properties }]) => ({
          ...one(id),
          domainName: ATTRIBUTES[Type]?.(nameOf(id), endpoint, Properties).DomainName,
          name: nameOf(id),
          ref: attribute(id, "Ref"),
          arn: ATTRIBUTES[Type]?.(nameOf(id), endpoint, Properties).Arn,
        })),
      );
    }
    return byType.get(type);
  }

  return { all, one, policiesOf, applied, output: (name) => resolve(template.Outputs[name].Value) };
}
