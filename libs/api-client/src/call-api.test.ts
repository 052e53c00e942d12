import { me } from "@ronda/contract";
import { callApi } from "./call-api";
import { connectApi } from "./connection";
import { send } from "./transport";

jest.mock("./transport");

test.each([
  ["the same identity", "sari", ["Bearer old", "Bearer new"]],
  ["another identity", "admin", ["Bearer old"]],
])("a refused call, renewed as %s", async (_, identity, tokensSent) => {
  send.mockReset().mockResolvedValue({ status: 401, json: null });
  connectApi({
    baseUrl: "",
    credentials: () => ({ token: "old", identity: "sari" }),
    renew: async () => ({ token: "new", identity }),
  });

  await expect(callApi(me, {})).rejects.toMatchObject({ status: 401 });

  expect(send.mock.calls.map(([{ headers }]) => headers.Authorization)).toEqual(
    tokensSent,
  );
});
