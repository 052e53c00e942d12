import { API_PREFIX, downloadFile, Id, type StoredFile } from "@ronda/contract";
import type { FileRow } from "./files.table";

const URL_START = API_PREFIX + downloadFile.path.replace(":id", "");

export function fileUrl(id: string): string {
  return URL_START + id;
}

/** Null for a URL that is not one of ours. */
export function fileIdIn(url: string): string | null {
  const id = url.startsWith(URL_START) && url.slice(URL_START.length);
  return Id.safeParse(id).data ?? null;
}

export function presentFile(file: FileRow): StoredFile {
  return {
    _id: file.id,
    url: fileUrl(file.id),
    name: file.name,
    size: file.size,
    content_type: file.contentType,
    sha256: file.sha256,
  };
}
