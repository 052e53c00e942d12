import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const DEPLOY = join(import.meta.dirname, "../deploy");
const root = mkdtempSync(join(tmpdir(), "ronda-release-"));
afterAll(() => rmSync(root, { recursive: true }));
cpSync(join(DEPLOY, "release.sh"), join(root, "release.sh"));
cpSync(join(DEPLOY, "nginx/deployments"), join(root, "deployments"), {
  recursive: true,
});
mkdirSync(join(root, "built"));

function archiveOf(text) {
  writeFileSync(join(root, "built/index.html"), text);
  return execFileSync("tar", ["-cz", "-C", join(root, "built"), "."]);
}

function release(app, version, input?) {
  const words = [app, version, ...(input ? ["-"] : [])];
  const { status, stdout, stderr } = spawnSync(
    join(root, "release.sh"),
    words,
    { input },
  );
  return `${status} ${stdout}${stderr}`.trim();
}

const read = (path) => readFileSync(join(root, path), "utf8");
const remotesOf = (name) =>
  JSON.parse(read(`deployments/${name}/config.json`)).remotes;

// The script is for a Linux server, and uses flock and GNU's mv and sed.
(process.platform === "linux" ? describe : describe.skip)("release.sh", () => {
  test("releases a remote to each deployment that has it, and rolls it back", () => {
    const company = read("deployments/company/config.json");
    const office = remotesOf("office");
    expect(release("guardian", "1.0", archiveOf("one"))).toBe(
      "0 guardian 1.0 is live.",
    );
    release("guardian", "2.0", archiveOf("two"));
    const guardian = { url: "/remotes/guardian/2.0/" };
    expect(remotesOf("guardian")).toEqual({ guardian });
    expect(remotesOf("office")).toEqual({ ...office, guardian });
    expect(read("deployments/company/config.json")).toBe(company);
    expect(read("guardian/2.0/index.html")).toBe("two");

    release("guardian", "1.0");
    expect(remotesOf("guardian").guardian.url).toBe("/remotes/guardian/1.0/");
  });

  test("keeps the shell before for open tabs, even if a release is repeated", () => {
    release("shell", "1.0", archiveOf("one"));
    release("shell", "2.0", archiveOf("two"));
    release("shell", "2.0", archiveOf("changed"));
    for (const name of ["company", "guardian", "office"]) {
      expect(read(`deployments/${name}/shell/index.html`)).toBe("two");
      expect(read(`deployments/${name}/previous-shell/index.html`)).toBe("one");
    }
  });

  test("changes nothing for a bad name, an unknown version or half an archive", () => {
    const before = remotesOf("office");
    expect(release("deployments", "1.0")).toMatch(/^1 Usage/);
    expect(release("company", "../shell")).toMatch(/^1 Usage/);
    expect(release("company", "3.0")).toBe(
      "1 There is no company/3.0. Give its archive.",
    );
    expect(release("company", "3.0", archiveOf("cut").subarray(0, 60))).toMatch(
      /^2 /,
    );
    expect(readdirSync(join(root, "company"))).not.toContain("3.0");
    expect(remotesOf("office")).toEqual(before);
  });
});
