import type { BrowserContext } from "@playwright/test";

/** Collects console errors and uncaught exceptions from every page. */
export class ConsoleWatch {
  private errors: string[] = [];
  private allowed: RegExp[] = [];

  watch(context: BrowserContext) {
    context.on("console", (message) => {
      if (message.type() !== "error") return;
      const { url } = message.location();
      this.errors.push(`${message.text()} ${url} at ${message.page()?.url()}`);
    });
    context.on("weberror", (thrown) => {
      this.errors.push(`${thrown.error().stack} at ${thrown.page()?.url()}`);
    });
  }

  /** For a failure that the test causes: Chromium logs each refused request. */
  allow(...patterns: RegExp[]) {
    this.allowed.push(...patterns);
  }

  unexpected() {
    return this.errors.filter(
      (error) => !this.allowed.some((pattern) => pattern.test(error)),
    );
  }
}
