import type { S3ServiceException } from "@aws-sdk/client-s3";
import { Outage } from "./outage";
import type { S3Config } from "./s3-settings";
import { StartupError } from "./startup-error";

type Failure = Partial<S3ServiceException & NodeJS.ErrnoException>;

/** A client that has been seen to reach the bucket. The SDK is loaded only now. */
export async function connectToBucket({ bucket, ...settings }: S3Config) {
  // Its notice about later releases is of no use to an operator.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
  const { S3 } = await import("@aws-sdk/client-s3");
  // Each slow download holds a connection, and must not hold up the others.
  const agent = { maxSockets: Infinity };
  const client = new S3({
    // Given credentials, a region and a mode, it asks no metadata service for them.
    ...settings,
    defaultsMode: "standard",
    // Not every S3-compatible server knows the newer checksums.
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
    requestHandler: {
      httpAgent: agent,
      httpsAgent: agent,
      connectionTimeout: 5000,
      // Until the answer's headers.
      requestTimeout: 30_000,
      throwOnRequestTimeout: true,
      socketTimeout: 300_000,
    },
  });

  await client
    .listObjectsV2({ Bucket: bucket, MaxKeys: 1 })
    .catch((error: Failure) => {
      client.destroy();
      throw new StartupError(explain(error));
    });

  client.middlewareStack.add(
    (next) => (call) =>
      next(call).catch((error: Failure) => {
        const status = error.$metadata?.httpStatusCode ?? 503;
        throw status >= 500 ? new Outage("storage", error) : error;
      }),
    { step: "initialize" },
  );
  return client;
}

function explain({ name, code, message, $metadata }: Failure): string {
  const status = $metadata?.httpStatusCode;
  if (!status)
    return `Cannot reach the storage in RONDA_S3_ENDPOINT: ${message || code}`;
  if (name === "NoSuchBucket")
    return "The bucket in RONDA_S3_BUCKET does not exist. Make it first.";
  if (status === 401 || status === 403)
    return `The storage does not let RONDA_S3_ACCESS_KEY_ID and RONDA_S3_SECRET_ACCESS_KEY list RONDA_S3_BUCKET: ${name}`;
  return `The storage answered ${status} (${name}). Check RONDA_S3_ENDPOINT, RONDA_S3_REGION and RONDA_S3_PATH_STYLE.`;
}
