// Fetches a URL under the policy in a file: node guarded_fetch.mjs POLICY.toml URL.
import { Policy, RefusedError } from "urlward";

const [file, url] = process.argv.slice(2);
const policy = Policy.fromFile(file);
try {
  const response = await policy.fetch(url, { signal: AbortSignal.timeout(10_000) });
  console.log(response.status, await response.text());
} catch (error) {
  if (!(error instanceof RefusedError)) throw error;
  console.log("refused:", error.rule);
  process.exitCode = 1;
}
