import { io } from "socket.io-client";

const opened = [];
afterEach(() => opened.splice(0).forEach((socket) => socket.close()));

export const nextEvent = (socket, name) =>
  new Promise((resolve) => socket.once(name, resolve));

export function openChannel(url, auth) {
  const socket = io(`${url}/user`, {
    auth,
    transports: ["websocket"],
    reconnection: false,
    forceNew: true,
  });
  opened.push(socket);
  return socket;
}

export async function connectAs(url, client, language?) {
  const socket = openChannel(url, { token: await client.token(), language });
  await nextEvent(socket, "connect");
  return socket;
}
