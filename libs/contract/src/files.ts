import { ADMIN_ROLES } from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Id, IdParams } from "./fields";

export const MAX_PICTURE_BYTES = 5 * 1024 * 1024;
export const SIGNED_URL_SECONDS = 300;

const roles = ["guardian", "company", ...ADMIN_ROLES] as const;

export const StoredFile = z.object({
  _id: Id,
  url: z.string().describe("Names the file. Fetching it takes a signed URL."),
  name: z.string(),
  size: z.int(),
  content_type: z.string().describe("As found in the file's bytes."),
  sha256: z.string(),
});
export type StoredFile = z.infer<typeof StoredFile>;

export const uploadFile = endpoint({
  method: "POST",
  path: "/file/create",
  summary:
    "Upload a private file. With isPublic it must be a picture fit for a logo or photo",
  access: { roles, permission: "file:upload" },
  encoding: "multipart",
  hourlyLimit: 300,
  body: z.object({ file: z.file(), isPublic: z.boolean().optional() }),
  response: z.object({ data: StoredFile }),
});

export const signFileUrl = endpoint({
  method: "POST",
  path: "/file/get-signed",
  summary: "A URL that fetches the file for five minutes",
  access: { roles, permission: "finding:read" },
  onlyReads: true,
  body: z.object({ url: z.string().min(1).max(2048) }),
  response: z.object({ data: z.string() }),
});

export const downloadFile = endpoint({
  method: "GET",
  path: "/file/content/:id",
  summary: "A file's bytes, by signed URL. A photo or logo needs no signature",
  access: "anyone",
  params: IdParams,
  query: z.object({ signature: z.string().max(1024).default("") }),
  isDownload: true,
  response: z.unknown(),
});
