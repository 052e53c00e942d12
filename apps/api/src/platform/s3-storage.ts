import type { MultipartUpload } from "@aws-sdk/client-s3";
import { Readable } from "node:stream";
import { connectToBucket } from "./s3-client";
import type { S3Config } from "./s3-settings";
import type { Storage } from "./storage";

/** Of 5 MB each, which is what an upload holds in memory. */
const PARTS_AT_ONCE = 2;

export async function s3Storage(settings: S3Config): Promise<Storage> {
  const client = await connectToBucket(settings);
  const { paginateListObjectsV2 } = await import("@aws-sdk/client-s3");
  const { Upload } = await import("@aws-sdk/lib-storage");
  const Bucket = settings.bucket;

  async function* objects() {
    for await (const page of paginateListObjectsV2({ client }, { Bucket }))
      yield* page.Contents ?? [];
  }

  async function* bytesOf(Key: string) {
    const { Body } = await client
      .getObject({ Bucket, Key })
      .catch((error: Error) => {
        if (error.name !== "NoSuchKey") throw error;
        const missing = new Error(`The bucket has no file ${Key}`);
        throw Object.assign(missing, { code: "ENOENT" });
      });
    yield* Body as Readable;
  }

  // SeaweedFS tells when each part arrived, but not when the upload began.
  async function discardIfIdle(
    { Key, UploadId, Initiated }: MultipartUpload,
    before: Date,
  ) {
    const upload = { Bucket, Key, UploadId };
    const { Parts = [] } = await client.listParts(upload);
    const writtenAt = Parts.at(-1)?.LastModified ?? Initiated;
    if (writtenAt && writtenAt < before)
      await client.abortMultipartUpload(upload);
  }

  return {
    async put(Key, bytes) {
      const Body = Readable.from(bytes, { objectMode: false });
      const params = { Bucket, Key, Body };
      await new Upload({ client, params, queueSize: PARTS_AT_ONCE }).done();
    },
    get: (key) => Readable.from(bytesOf(key), { objectMode: false }),
    async remove(Key) {
      await client.deleteObject({ Bucket, Key });
    },
    async *keys() {
      for await (const { Key } of objects()) if (Key) yield Key;
    },
    async olderThan(time, ending) {
      const old = [];
      for await (const { Key, LastModified = time } of objects())
        if (Key?.endsWith(ending) && LastModified < time) old.push(Key);
      return old;
    },
    // A thousand at most. The next call takes the rest.
    async discardUnfinished(before) {
      const { Uploads = [] } = await client.listMultipartUploads({ Bucket });
      for (const upload of Uploads) {
        await discardIfIdle(upload, before).catch((error: Error) => {
          // It has ended meanwhile.
          if (error.name !== "NoSuchUpload") throw error;
        });
      }
    },
    async check() {
      await client.headBucket({ Bucket });
    },
  };
}
