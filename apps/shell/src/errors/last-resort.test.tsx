import { render, screen } from "@testing-library/react";
import { createMemoryRouter, RouterProvider } from "react-router-dom";
import { LastResort } from "./last-resort";

function Broken() {
  throw new Error("broken");
}

test.each([
  ["en", "An error occurred while showing the error page", "Go back to home"],
  [
    "id",
    "Terjadi kesalahan saat menampilkan halaman kesalahan",
    "Kembali ke beranda",
  ],
])(
  "an error in the error page still offers a way home, in %s",
  (language, title, home) => {
    document.documentElement.lang = language;
    jest.spyOn(console, "error").mockImplementation(() => {});
    const router = createMemoryRouter([
      { path: "/", element: <Broken />, errorElement: <Broken /> },
    ]);

    render(
      <LastResort>
        <RouterProvider router={router} />
      </LastResort>,
    );

    expect(screen.getByRole("heading")).toHaveTextContent(title);
    expect(screen.getByRole("link", { name: home })).toHaveAttribute(
      "href",
      "/",
    );
  },
);
