import { roomIn } from "./room-in";

test("members and open offers take a place, and a declined offer does not", () => {
  const team = ["accepted", "invited", "rejected"].map((status) => ({
    status,
  }));
  expect(roomIn(team)).toBe(18);
});
