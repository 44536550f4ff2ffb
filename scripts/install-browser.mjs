import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { findBrowser } from "./find-browser.mjs";

const run = (command) => execSync(command, { stdio: "inherit" });

function isRootOnDebian() {
  const release = "/etc/os-release";
  return (
    process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, "utf8"))
  );
}

if (!findBrowser()) {
  run(
    isRootOnDebian()
      ? "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium"
      : "npx playwright install chromium",
  );
}
