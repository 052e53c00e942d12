import { expect } from "@playwright/test";
import { demoMailbox } from "@ronda/contract";
import type { Api } from "./api";

export type LinkInMail = (address: string) => Promise<string>;

/** Gives each link once, so that asking again waits for the next mail. */
export function mailReader(api: Api): LinkInMail {
  const taken = new Set<string>();

  async function newestLink(address: string) {
    const { mail } = await api(demoMailbox, { query: { search: address } });
    const path = mail.find(({ to }) => to === address)?.action?.path;
    return path && !taken.has(path) ? path : "";
  }

  return async (address) => {
    let link = "";
    await expect
      .poll(async () => (link = await newestLink(address)), {
        message: `a new mail to ${address}`,
        intervals: [100],
      })
      .not.toBe("");
    taken.add(link);
    return link;
  };
}
