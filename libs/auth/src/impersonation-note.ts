const KEY = "auth.impersonation";

/** What a reload needs to resume this tab's impersonation. It holds no token. */
export interface ImpersonationNote {
  identity: string;
  staffId: string;
  /** Where the admin was. */
  returnPath: string;
  /** By this browser's clock, which need not agree with the server's. */
  endsAt: number;
}

export function readNote(): ImpersonationNote | null {
  return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
}

export function writeNote(note: ImpersonationNote): void {
  sessionStorage.setItem(KEY, JSON.stringify(note));
}

export function dropNote(): void {
  sessionStorage.removeItem(KEY);
}
