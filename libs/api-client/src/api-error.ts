import type { ErrorBody } from "@ronda/contract";
import type { Localized } from "@ronda/domain";
import { currentLanguage } from "./connection";

/** The API's error body, as plain data so that the store can hold it. */
export interface ApiError extends ErrorBody {
  /** 0 when no answer came. */
  status: number;
}

const NO_ANSWER: Localized = {
  en: "The server could not be reached. Check your connection, then try again.",
  id: "Server tidak dapat dihubungi. Periksa koneksi Anda, lalu coba lagi.",
};

const BAD_ANSWER: Localized = {
  en: "The server could not answer. Try again in a moment.",
  id: "Server tidak dapat menjawab. Coba lagi sebentar lagi.",
};

export function isApiError(error: unknown): error is ApiError {
  return hasMessage(error) && "status" in error;
}

/** A proxy's refusal, or silence, has no body of ours to take a message from. */
export function apiErrorOf(status: number, body: unknown): ApiError {
  if (hasMessage(body)) return { ...body, status };
  const text = status === 0 ? NO_ANSWER : BAD_ANSWER;
  return { status, code: "unavailable", message: text[currentLanguage()] };
}

function hasMessage(body: unknown): body is ErrorBody {
  return typeof body === "object" && body !== null && "message" in body;
}
