import { join } from "node:path";
import { type CustomResource, type Duration, RemovalPolicy } from "aws-cdk-lib";
import { Rule, Schedule } from "aws-cdk-lib/aws-events";
import { LambdaFunction } from "aws-cdk-lib/aws-events-targets";
import { Effect, Policy, PolicyStatement, Role, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import {
  Architecture,
  type CfnFunction,
  Code,
  Function,
  RecursiveLoop,
  Runtime,
} from "aws-cdk-lib/aws-lambda";
import { LogGroup, RetentionDays } from "aws-cdk-lib/aws-logs";
import type { IBucket } from "aws-cdk-lib/aws-s3";
import type { IQueue } from "aws-cdk-lib/aws-sqs";
import { Construct } from "constructs";
import { RECORD_INDEX } from "../functions/adapters/dynamodb/tables.ts";
import type { Variable } from "../functions/lambda/environment.ts";
import { ACCESS, ALTERING_ACTIONS } from "./access.ts";
import type { FunctionName } from "./bundles.ts";
import { except } from "./exceptions.ts";
import type { Tables } from "./tables.ts";

export type Environment = Partial<Record<Variable, string>>;

/** What every function is made from. */
export interface Common {
  readonly bundles: string;
  /** No function changes in a deployment that this stops. */
  readonly safeguard: CustomResource;
  readonly tables: Tables;
  readonly notices: IQueue;
  readonly environment: Environment;
  readonly restart?: string;
  readonly tracing: boolean;
}

interface ServiceFunctionProps {
  readonly common: Common;
  readonly name: FunctionName;
  readonly timeout: Duration;
  readonly memorySize?: number;
  /** Both kept for it and its ceiling. */
  readonly reservedConcurrency?: number;
  readonly environment?: Environment;
  /** Its work comes back to it by design, so Lambda must not end the chain at the 16th time. */
  readonly feedsItself?: boolean;
}

export const PINNED_RUNTIME = {
  runtime: Runtime.NODEJS_24_X,
  architecture: Architecture.ARM_64,
  handler: "index.handler",
};

export function monthOfLogs(scope: Construct, id: string): LogGroup {
  return new LogGroup(scope, id, {
    retention: RetentionDays.ONE_MONTH,
    removalPolicy: RemovalPolicy.DESTROY,
  });
}

/** A function with a log group and a role of its own, which starts with the grants in `ACCESS` only. */
export class ServiceFunction extends Construct {
  readonly name: FunctionName;
  readonly function: Function;
  readonly #role: Role;

  constructor(scope: Construct, id: string, props: ServiceFunctionProps) {
    super(scope, id);
    const { common, name } = props;
    this.name = name;
    const logGroup = monthOfLogs(this, "Logs");
    this.#role = new Role(this, "Role", { assumedBy: new ServicePrincipal("lambda.amazonaws.com") });
    this.function = new Function(this, "Function", {
      ...PINNED_RUNTIME,
      description: `Turnpost: ${name}`,
      code: Code.fromAsset(join(common.bundles, name)),
      role: this.#role,
      logGroup,
      timeout: props.timeout,
      memorySize: props.memorySize ?? 512,
      reservedConcurrentExecutions: props.reservedConcurrency,
      recursiveLoop: props.feedsItself ? RecursiveLoop.ALLOW : undefined,
      environment: {
        ...common.environment,
        ...props.environment,
        ...(common.restart && { RESTART: common.restart }),
      },
    });
    this.allow(["logs:CreateLogStream", "logs:PutLogEvents"], logGroup.logGroupArn);
    this.function.node.addDependency(common.safeguard);
    this.#grantStore(common);
    if (common.tracing) this.#trace();
    except(this.function, "L1", "The runtime is pinned to the one that the bundles are tested on.");
  }

  allow(actions: readonly string[], resource: string): void {
    if (actions.length === 0) return;
    this.#role.addToPolicy(new PolicyStatement({ actions: [...actions], resources: [resource] }));
  }

  /** In a policy of its own, so that the exception covers this wildcard and no other. */
  allowWildcard(id: string, statement: PolicyStatement, reason: string): void {
    const policy = new Policy(this, id, { roles: [this.#role], statements: [statement] });
    // The function's event sources are checked against its role when they are created.
    this.function.node.addDependency(policy);
    except(policy, "IAM5", reason);
  }

  allowObjects(actions: readonly string[], bucket: IBucket): void {
    const statement = new PolicyStatement({ actions: [...actions], resources: [bucket.arnForObjects("*")] });
    this.allowWildcard("Objects", statement, "The bucket has one purpose, and its keys are random.");
  }

  /** A failed run is not retried: the next one does its work. */
  runEvery(interval: Duration): void {
    this.function.configureAsyncInvoke({ retryAttempts: 0, maxEventAge: interval });
    new Rule(this, "Schedule", {
      schedule: Schedule.rate(interval),
      targets: [new LambdaFunction(this.function, { maxEventAge: interval })],
    });
  }

  /** The CDK's own option would put its wildcard into the role's main policy. */
  #trace(): void {
    (this.function.node.defaultChild as CfnFunction).tracingConfig = { mode: "Active" };
    const actions = ["xray:PutTraceSegments", "xray:PutTelemetryRecords"];
    this.allowWildcard(
      "Traces",
      new PolicyStatement({ actions, resources: ["*"] }),
      "X-Ray's actions take no resource.",
    );
  }

  #grantStore({ tables: { log, records }, notices, safeguard }: Common): void {
    const access = ACCESS[this.name];
    const inDynamo = (actions: readonly string[]): string[] => actions.map((action) => `dynamodb:${action}`);
    this.allow(inDynamo(access.log), log.tableArn);
    this.allow(inDynamo(access.records), records.tableArn);
    if (access.queriesIndex) this.allow(["dynamodb:Query"], `${records.tableArn}/index/${RECORD_INDEX.name}`);
    if (access.scansAtFirst) {
      const conditions = { DateLessThan: { "aws:CurrentTime": safeguard.getAttString("ScanUntil") } };
      this.#role.addToPolicy(
        new PolicyStatement({ actions: ["dynamodb:Scan"], resources: [records.tableArn], conditions }),
      );
    }
    if (access.sendsNotices) this.allow(["sqs:SendMessage"], notices.queueArn);
    this.#role.addToPolicy(
      new PolicyStatement({
        effect: Effect.DENY,
        actions: inDynamo(ALTERING_ACTIONS),
        resources: [log.tableArn],
      }),
    );
  }
}
