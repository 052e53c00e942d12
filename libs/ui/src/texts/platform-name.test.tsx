import { act, render, screen } from "@testing-library/react";
import { useDocumentTitle } from "../layout/use-document-title";
import { defineTexts, renamePlatform, startI18n } from ".";

const useTexts = defineTexts("naming", {
  joined: { en: "{{who}} joined Ronda", id: "{{who}} bergabung di Ronda" },
});

function Greeting() {
  useDocumentTitle("Team");
  return <h1>{useTexts()("joined", { who: "PT Ronda Malam" })}</h1>;
}

test.each(["Jaga", "A&B $& {{who}}"])(
  "texts and titles follow a change of name to %j, and users' words do not",
  (name) => {
    startI18n("en");
    render(<Greeting />);

    act(() => renamePlatform(name));

    expect(screen.getByRole("heading").textContent).toBe(
      `PT Ronda Malam joined ${name}`,
    );
    expect(document.title).toBe(`Team · ${name}`);
  },
);
