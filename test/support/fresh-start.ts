// Runs before each test file. Most files share a worker, and none may depend on those that ran before it.
import { expect, vi } from "vitest";
import { resetCounts } from "./counts.ts";

resetCounts();
expect.setState({ currentTestName: undefined });
vi.useRealTimers();
vi.restoreAllMocks();
vi.unstubAllEnvs();
vi.unstubAllGlobals();
