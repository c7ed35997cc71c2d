import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Template } from "aws-cdk-lib/assertions";
import { CachePolicy } from "aws-cdk-lib/aws-cloudfront";
import { Queue } from "aws-cdk-lib/aws-sqs";
import { AwsSolutionsChecks } from "cdk-nag";
import { beforeAll, expect, test } from "vitest";
import { logTableInput, recordsTableInput } from "../support/tables.ts";
import { createApp } from "../../infra/app.ts";
import { allows, statementsOf } from "../support/stack-iam.ts";
import { ROOT } from "../support/stack-synth.ts";
import { arn } from "../support/stack-template.ts";
import released from "./released-resources.json" with { type: "json" };
import { deployed, synthesized } from "./synthesized.ts";

let bare, full;
beforeAll(() => {
  full = synthesized({
    domain: "games.example.org",
    mailDomain: "example.org",
    activateRuleSet: "true",
    alarmEmail: "operator@example.org",
  });
  bare = synthesized();
});

const functionsOf = (stack) =>
  stack.all("Lambda::Function").filter(({ Description }) => Description?.startsWith("Turnpost"));
const named = (stack, name) =>
  functionsOf(stack).find(({ Description }) => Description === `Turnpost: ${name}`);
const typesOf = ({ template }) => Object.values(template.Resources).map(({ Type }) => Type);

test("an upgrade of the released stack replaces nothing that holds data, a name or a place in a stream", () => {
  // For each such resource of that release's template, the properties whose change would replace or cut it off.
  for (const [id, { Type, Properties }] of Object.entries(released)) {
    const now = full.template.Resources[id];
    const kept = Object.keys(Properties).map((name) => [name, now?.Properties?.[name] ?? null]);
    expect({ id, Type: now?.Type, Properties: Object.fromEntries(kept) }).toEqual({ id, Type, Properties });
  }
  const core = Object.keys(released).filter((id) => !/Mail|Domain|Certificate|operator|^AWS/.test(id));
  expect(Object.keys(bare.template.Resources)).toEqual(expect.arrayContaining(core));
});

test("the tables, the API and every function wait for the safeguard", () => {
  const resources = Object.entries(full.template.Resources);
  const [safeguard] = resources.find(([, { Type }]) => Type === "Custom::TurnpostSafeguard");
  const unguarded = resources.filter(
    ([, { Type, DependsOn = [] }]) =>
      /DynamoDB::Table|ApiGatewayV2|CloudFront|Lambda::Function/.test(Type) && !DependsOn.includes(safeguard),
  );
  expect(unguarded.map(([id]) => id.slice(0, -8))).toEqual([
    "ServiceSetUpFunction",
    expect.stringMatching(/^AWS/), // The CDK's, which activates the rule set.
  ]);
});

test("the rule set is activated once, and only the set-up function, which looks first, deactivates it", () => {
  const { Properties } = full.template.Resources.ServiceMailReceivingActivation2CA06F15;
  expect(["Create", "Update", "Delete"].filter((call) => call in Properties)).toEqual(["Create"]);
});

test("the tables are those of the store's own tests, and are kept and backed up", () => {
  const [log, records] = bare.all("DynamoDB::Table");
  for (const [table, input] of [
    [log, logTableInput("")],
    [records, recordsTableInput("")],
  ]) {
    for (const field of ["KeySchema", "AttributeDefinitions", "GlobalSecondaryIndexes", "BillingMode"]) {
      expect(table[field]).toEqual(input[field]);
    }
    expect(table).toMatchObject({
      DeletionProtectionEnabled: true,
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
    });
  }
  expect(log.TimeToLiveSpecification).toBeUndefined();
  expect(records.TimeToLiveSpecification).toEqual({ AttributeName: "ttl", Enabled: true });
  const tables = Object.values(bare.template.Resources).filter(({ Type }) => Type === "AWS::DynamoDB::Table");
  for (const table of tables)
    expect(table).toMatchObject({ DeletionPolicy: "Retain", UpdateReplacePolicy: "Retain" });
});

test("no role can overwrite, update or delete a commit, and no function could even with a grant for everything", () => {
  const [{ arn: resource }] = full.all("DynamoDB::Table");
  const writes = ["PutItem", "UpdateItem", "DeleteItem", "BatchWriteItem", "PartiQLUpdate", "PartiQLDelete"];
  const permitted = (statements, actions) =>
    actions.filter((name) => allows(statements, { action: `dynamodb:${name}`, resource }));
  for (const role of full.all("IAM::Role")) {
    expect(
      permitted(statementsOf(full, role.arn), [...writes, "DeleteTable", "UpdateTable", "UpdateTimeToLive"]),
    ).toEqual([]);
  }
  const everything = { Effect: "Allow", Action: "*", Resource: "*" };
  for (const { Role } of functionsOf(full))
    expect(permitted([...statementsOf(full, Role), everything], writes)).toEqual([]);
  const appenders = functionsOf(full).filter(
    ({ Role }) => permitted(statementsOf(full, Role), ["PartiQLInsert"]).length > 0,
  );
  expect(appenders.map(({ Description }) => Description.split(" ")[1]).sort()).toEqual([
    "api",
    "deadlines",
    "inbound-mail",
    "redrive",
    "stream",
  ]);
});

test("every function is pinned, and every log expires", () => {
  expect(functionsOf(full)).toHaveLength(7);
  for (const each of functionsOf(full))
    expect(each).toMatchObject({ Runtime: "nodejs24.x", Architectures: ["arm64"] });
  for (const { LoggingConfig } of full.all("Lambda::Function")) {
    expect(full.all("Logs::LogGroup").find(({ ref }) => ref === LoggingConfig.LogGroup).RetentionInDays).toBe(
      30,
    );
  }
});

const stagesOf = (stack) =>
  Object.fromEntries(stack.all("ApiGatewayV2::Stage").map((stage) => [stage.StageName, stage]));
const rateOf = (stage) => Number(stage.DefaultRouteSettings.ThrottlingRateLimit);

test("CloudFront has the throttle to itself behind a firewall, and the direct URL has a tenth besides", () => {
  const { secret, $default } = stagesOf(bare);
  expect([rateOf(secret), rateOf($default)]).toEqual([100, 10]);
  const [{ DistributionConfig }] = bare.all("CloudFront::Distribution");
  expect(DistributionConfig).toMatchObject({ WebACLId: "web-acl", IPV6Enabled: false });
  expect(DistributionConfig.Origins.flatMap(({ OriginPath }) => OriginPath ?? [])).toEqual(["/secret"]);
  expect(DistributionConfig.DefaultCacheBehavior.CachePolicyId).toBe(
    CachePolicy.CACHING_DISABLED.cachePolicyId,
  );
  for (const name of Object.keys(bare.template.Outputs)) expect(bare.output(name)).not.toContain("secret");
  const fileRoutes = bare.all("ApiGatewayV2::Route").filter(({ RouteKey }) => !RouteKey.startsWith("$"));
  expect(Object.keys($default.RouteSettings)).toEqual(fileRoutes.map(({ RouteKey }) => RouteKey));
});

test("only the functions that tell of moves and talk can reach sockets, and handshakes have a throttle of their own", () => {
  const { live } = stagesOf(full);
  const methodsOf = ({ Role }) =>
    ["POST", "DELETE", "GET"].filter((method) =>
      allows(statementsOf(full, Role), {
        action: "execute-api:ManageConnections",
        resource: arn("execute-api", `${live.ApiId}/live/${method}/@connections/one`),
      }),
    );
  const sends = ["POST", "DELETE"];
  expect(
    Object.fromEntries(functionsOf(full).map((each) => [each.Description.split(" ")[1], methodsOf(each)])),
  ).toEqual({
    api: [...sends, "GET"],
    stream: sends,
    redrive: sends,
    deadlines: sends,
    "inbound-mail": sends,
    deliver: [],
    "mail-feedback": [],
  });
  expect(live.RouteSettings.$connect.ThrottlingRateLimit).toBe(10);
});

test("a stack whose players are on the direct URL keeps it for its links, with the whole throttle", () => {
  const upgraded = deployed(bare.template, { entrance: "direct" });
  expect(upgraded.output("ApiUrl")).toMatch(/^https:.*execute-api/);
  expect(named(upgraded, "deliver").Environment.Variables.PUBLIC_URL).toBe(upgraded.output("ApiUrl"));
  expect(rateOf(stagesOf(upgraded).$default)).toBe(100);
});

test("no log of requests holds a path or query, where tokens travel", () => {
  const { live, ...logged } = stagesOf(bare);
  expect(live.AccessLogSettings).toBeUndefined();
  for (const { AccessLogSettings } of Object.values(logged)) {
    expect(AccessLogSettings.Format).toContain("$context.status");
    expect(AccessLogSettings.Format).not.toMatch(/path|query/i);
  }
  expect(bare.all("CloudFront::Distribution")[0].DistributionConfig.Logging).toBeUndefined();
});

test("a domain goes to CloudFront only with a certificate from us-east-1", () => {
  const cloudFrontCertificateArn = arn("acm", "certificate/1-2");
  const withOne = synthesized({ domain: "games.example.org", cloudFrontCertificateArn });
  const outcome = ({ template }, region) => {
    const stack = deployed(template, { region });
    const { Aliases } = stack.all("CloudFront::Distribution")[0].DistributionConfig;
    const safeguard = Object.keys(template.Resources).find((id) => /Safeguard\w{8}$/.test(id));
    return [Aliases, stack.output("DnsDomain").endsWith(".cloudfront.net."), stack.one(safeguard).CanMove];
  };
  const served = [["games.example.org"], true, "true"];
  expect(outcome(full, "us-east-1")).toEqual(served);
  expect(outcome(withOne, "eu-west-1")).toEqual(served);
  expect(outcome(full, "eu-west-1")).toEqual([undefined, false, "false"]);
});

test("by default it is protected and has a budget, and reserves no concurrency, which a new account could not", () => {
  expect(bare.isProtected).toBe(true);
  const [{ Budget, NotificationsWithSubscribers }] = bare.all("Budgets::Budget");
  expect(Budget.BudgetLimit).toEqual({ Amount: 25, Unit: "USD" });
  expect(NotificationsWithSubscribers.map(({ Subscribers }) => Subscribers[0].Address)).toEqual(
    Array(2).fill(bare.output("AlarmTopic")),
  );
  expect(JSON.stringify(full.template)).not.toMatch(/ReservedConcurrentExecutions|TracingConfig|xray/);
});

test("ceilings, tracing, the budget and the protection follow their settings", () => {
  const tuned = synthesized({
    apiConcurrency: 40,
    deliveryConcurrency: 8,
    tracing: true,
    monthlyBudget: 0,
    terminationProtection: "false",
  });
  expect([tuned.isProtected, tuned.all("Budgets::Budget")]).toEqual([false, []]);
  expect(named(tuned, "api").ReservedConcurrentExecutions).toBe(40);
  expect(tuned.all("Lambda::EventSourceMapping").flatMap((each) => each.ScalingConfig ?? [])).toEqual([
    { MaximumConcurrency: 8 },
  ]);
  for (const { TracingConfig, Role } of functionsOf(tuned)) {
    expect(TracingConfig).toEqual({ Mode: "Active" });
    expect(allows(statementsOf(tuned, Role), { action: "xray:PutTraceSegments", resource: "*" })).toBe(true);
  }
});

test("with everything on, the idle cost that the manual gives is the template's, and under $10", () => {
  const metrics = full
    .all("CloudWatch::Alarm")
    .flatMap(({ Metrics }) => Metrics?.filter(({ MetricStat }) => MetricStat) ?? "its one");
  const polled = full.all("Lambda::EventSourceMapping").filter(({ ScalingConfig }) => ScalingConfig);
  const [firewall, schedules] = [6, 0.25];
  const dollars = firewall + schedules + 0.1 * metrics.length + 0.26 * polled.length;
  expect(dollars).toBeLessThan(10);
  expect(readFileSync(join(ROOT, "docs/performance.md"), "utf8")).toContain(`$${dollars.toFixed(2)}`);
});

test("the delivery function may queue a notice for itself more than 16 times, at a bounded concurrency", () => {
  const deliver = named(bare, "deliver");
  expect(deliver.RecursiveLoop).toBe("Allow");
  const mapping = bare
    .all("Lambda::EventSourceMapping")
    .find(({ FunctionName }) => FunctionName === deliver.ref);
  expect(mapping.ScalingConfig.MaximumConcurrency).toBe("50");
  const queue = bare.all("SQS::Queue").find((each) => each.arn === mapping.EventSourceArn);
  expect(queue.VisibilityTimeout).toBeGreaterThanOrEqual(6 * deliver.Timeout);
  expect(queue.RedrivePolicy.deadLetterTargetArn.split(":").at(-1)).toBe(
    bare.output("NoticeDeadLetterQueueUrl").split("/").at(-1),
  );
});

test("with no settings there is no mail, and links use CloudFront's URL", () => {
  expect(typesOf(bare).filter((type) => /SES|Certificate|Custom::AWS/.test(type))).toEqual([]);
  expect(JSON.stringify(bare.template)).not.toMatch(/"ses:|MAIL_FROM|REPLY_ADDRESS/);
  expect(bare.output("ApiUrl")).toMatch(/^https:.*cloudfront\.net$/);
  for (const { Environment } of functionsOf(bare)) {
    expect(Environment.Variables).toMatchObject({
      PUBLIC_URL: bare.output("ApiUrl"),
      RATE_LIMIT: "on",
      PRIVATE_TARGETS: "off",
    });
  }
});

test("with every setting, the outputs give the URL and the DNS records, and nothing depends on itself", () => {
  expect(full.output("ApiUrl")).toBe("https://games.example.org");
  expect(full.output("DnsReplies")).toBe("reply.example.org. MX 10 inbound-smtp.us-east-1.amazonaws.com.");
  expect(Object.keys(full.template.Outputs).filter((name) => name.startsWith("Dns"))).toEqual(
    ["Domain", "Dkim1", "Dkim2", "Dkim3", "Bounces", "Spf", "DmarcIfNone", "Replies"].map(
      (name) => `Dns${name}`,
    ),
  );
  expect(typesOf(full)).toContain("Custom::AWS");
  // Reading a template checks it for cycles.
  for (const { template } of [bare, full]) expect(() => Template.fromJSON(template)).not.toThrow();
});

test("it adopts restored tables, an existing identity, certificate and rule set, under a stage", () => {
  const logStreamArn = arn("dynamodb", "table/log-restored/stream/2026-01-01T00:00:00.000");
  const adopting = synthesized({
    stage: "club",
    restart: 2,
    logStreamArn,
    recordsTable: "records-restored",
    mailDomain: "example.org",
    mailDomainIsVerified: true,
    receiptRuleSet: "inbound",
    domain: "games.example.org",
    certificateArn: arn("acm", "certificate/1-2"),
  });
  expect(adopting.name).toBe("Turnpost-club");
  expect(
    typesOf(adopting).filter((type) =>
      /::Table|EmailIdentity|::Certificate$|RuleSet|Custom::AWS|Deactivation/.test(type),
    ),
  ).toEqual([]);
  expect(adopting.all("SES::ReceiptRule")).toMatchObject([{ RuleSetName: "inbound" }]);
  expect(adopting.all("Lambda::EventSourceMapping").map((each) => each.EventSourceArn)).toContain(
    logStreamArn,
  );
  const { Environment, Role } = named(adopting, "api");
  expect(Environment.Variables).toMatchObject({
    LOG_TABLE: "log-restored",
    RECORDS_TABLE: "records-restored",
    RESTART: "2",
  });
  const may = (action, table) =>
    allows(statementsOf(adopting, Role), {
      action: `dynamodb:${action}`,
      resource: arn("dynamodb", `table/${table}`),
    });
  expect([
    may("PartiQLInsert", "log-restored"),
    may("Query", "records-restored/index/by-index"),
    may("PutItem", "log-restored"),
  ]).toEqual([true, true, false]);
});

test("every alarm reaches the operator, and has an entry in the runbook", () => {
  const runbook = readFileSync(join(ROOT, "docs/runbook.md"), "utf8");
  const [{ TopicArn }] = full
    .all("SNS::Subscription")
    .filter(({ Endpoint }) => Endpoint === "operator@example.org");
  const alarms = full.all("CloudWatch::Alarm");
  const entries = runbook
    .split("\n## Alarms\n")[1]
    .split("\n## ")[0]
    .match(/(?<=^### ).+/gm);
  expect(alarms.map(({ AlarmName }) => AlarmName.split("-").at(-1)).sort()).toEqual(entries.sort());
  for (const { AlarmActions } of alarms) expect(AlarmActions).toEqual([TopicArn]);
  const policies = full.all("SNS::TopicPolicy").flatMap(({ PolicyDocument }) => PolicyDocument.Statement);
  const context = { "aws:SourceAccount": "123456789012" };
  for (const service of ["cloudwatch.amazonaws.com", "budgets.amazonaws.com"])
    expect(allows(policies, { service, action: "sns:Publish", resource: TopicArn, context })).toBe(true);
});

test("the alarm on throttling watches both tables and the index", () => {
  const [log, records] = bare.all("DynamoDB::Table").map(({ ref }) => ref);
  const { Metrics } = bare
    .all("CloudWatch::Alarm")
    .find(({ AlarmName }) => AlarmName.endsWith("TableThrottling"));
  const written = Metrics.map(({ MetricStat }) => MetricStat?.Metric).filter(
    (metric) => metric?.MetricName === "WriteThrottleEvents",
  );
  expect(written.map(({ Dimensions }) => Dimensions.map(({ Value }) => Value))).toEqual([
    [log],
    [records],
    ["by-index", records],
  ]);
});

test("the mail identity outlasts a deployment that no longer makes it", () => {
  expect(full.template.Resources.ServiceMailSendingIdentity0C170D16.DeletionPolicy).toBe(
    "RetainExceptOnCreate",
  );
});

test("cdk-nag's exceptions do not cover a careless addition", () => {
  const { app, stack } = createApp({ context: { "aws:cdk:disable-asset-staging": true } });
  new Queue(stack.node.findChild("Service"), "Careless");
  const { violations } = new AwsSolutionsChecks(app).validateScope(app);
  expect(violations.map(({ ruleName }) => ruleName).sort()).toEqual([
    "AwsSolutions-SQS3",
    "AwsSolutions-SQS4",
  ]);
});

test("a misspelt setting, a bad stage, a missing game and a module that is no game are each named", () => {
  expect(() => synthesized({ mailDomian: "example.org" })).toThrow("mailDomian is no setting");
  expect(() => synthesized({ stage: "My Club" })).toThrow("The stage must be");
  expect(() => synthesized({ games: "nowhere.ts" })).toThrow(/nowhere\.ts does not exist/);
  expect(() => synthesized({ games: join(ROOT, "test/infra/not-a-game.ts") })).toThrow(
    /not-a-game\.ts is not a game/,
  );
});
