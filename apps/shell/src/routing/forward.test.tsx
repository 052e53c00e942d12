import { render } from "@testing-library/react";
import {
  createPath,
  MemoryRouter,
  Route,
  Routes,
  useLocation,
} from "react-router-dom";
import { Forward } from "./forward";

const Address = () => createPath(useLocation());

test.each([
  ["/redirect/dg/wallet?page=2#top", "/dg/wallet?page=2#top"],
  ["/Redirect/dg/program/a%20b", "/dg/program/a%20b"],
  ["/redirect/redirect/dg", "/dg"],
  ["/redirect", "/"],
  ["/redirect//other.test", "/"],
  ["/redirect/\\other.test", "/"],
])("%s leads to %s", (from, to) => {
  const { container } = render(
    <MemoryRouter initialEntries={[from]}>
      <Routes>
        <Route path="/redirect/*" element={<Forward />} />
        <Route path="*" element={<Address />} />
      </Routes>
    </MemoryRouter>,
  );

  expect(container.textContent).toBe(to);
});
