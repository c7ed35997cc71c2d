import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { choice } from "../../functions/set-up/safeguard.ts";
import { createApp } from "../../infra/app.ts";
import { readAssembly } from "../support/stack-synth.ts";
import { resolveTemplate } from "../support/stack-template.ts";

/** Reads a template, given what the set-up function would find. test/aws/set-up.test.ts runs that function. */
export function deployed(template, { entrance = "cloudfront", region } = {}) {
  const resources = resolveTemplate(template, { prefix: "t", endpoint: "", region });
  const set = (name, answer) => {
    const id = Object.keys(template.Resources).find((each) => template.Resources[each].Type.endsWith(name));
    if (id) resources.applied.set(id, answer(resources.one(id)));
  };
  set("TurnpostSafeguard", () => ({
    id: "secret",
    attributes: { Entrance: entrance, ScanUntil: "2030-01-02T12:00:00Z" },
  }));
  set("TurnpostQuota", () => ({ id: "quota", attributes: { DeliveryConcurrency: "50" } }));
  set("TurnpostFirewall", () => ({ id: "web-acl" }));
  set("TurnpostChoice", (ResourceProperties) => choice({ ResourceProperties }));
  return { template, ...resources };
}

/** The app's template for a context. It throws unless cdk-nag passes. */
export function synthesized(context = {}) {
  const outdir = mkdtempSync(join(tmpdir(), "turnpost-cdk.out-"));
  try {
    const { app, stack } = createApp({
      outdir,
      context: { ...context, "aws:cdk:disable-asset-staging": true },
    });
    app.synth();
    const { template } = readAssembly(outdir, stack.stackName);
    return { name: stack.stackName, isProtected: stack.terminationProtection, ...deployed(template) };
  } finally {
    rmSync(outdir, { recursive: true, force: true });
  }
}
