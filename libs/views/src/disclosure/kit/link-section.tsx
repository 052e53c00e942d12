import { CopyButton, NewTabButton, Section, Snippet } from "@ronda/ui";
import { useTexts } from "./texts";

export function LinkSection(props: { kind: "form" | "page"; url: string }) {
  const { kind, url } = props;
  const t = useTexts();

  return (
    <Section title={t(kind)} description={t(`${kind}Hint`)}>
      <Snippet text={url}>
        <CopyButton text={url} label={t("copyLink")} />
        <NewTabButton href={url}>{t(`${kind}Open`)}</NewTabButton>
      </Snippet>
    </Section>
  );
}
