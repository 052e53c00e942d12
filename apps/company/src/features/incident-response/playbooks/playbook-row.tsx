import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { Playbook } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import {
  ConfirmDialog,
  PlainText,
  RowActions,
  Tag,
  useLanguage,
} from "@ronda/ui";
import { useState } from "react";
import { useDeletePlaybook, useResetPlaybook } from "./endpoints";
import { PlaybookDialog } from "./playbook-dialog";
import { PlaybookOutline } from "./playbook-outline";
import { useTexts } from "./texts";

const LINE = {
  display: "flex",
  flexWrap: "wrap",
  alignItems: "center",
  gap: 1,
};

export function PlaybookRow({ playbook }: { playbook: Playbook }) {
  const t = useTexts();
  const language = useLanguage();
  const name = playbook.name[language];
  const drops = { reset: useResetPlaybook(), delete: useDeletePlaybook() };
  const [chosen, setChosen] = useState<Playbook["allowed_actions"][number]>();
  const close = () => setChosen(undefined);

  async function drop(action: keyof typeof drops) {
    const [send] = drops[action];
    const { error } = await send({ params: { id: playbook._id } });
    if (!error) toast.success(t(`${action}Done`));
    close();
  }

  return (
    <Box component="li" sx={{ p: 2 }}>
      <Box sx={LINE}>
        <Typography variant="subtitle1" component="h3">
          <PlainText>{name}</PlainText>
        </Typography>
        <Tag tone={playbook.origin === "shipped" ? "neutral" : "primary"}>
          {t(playbook.origin)}
        </Tag>
        <Box sx={{ ml: "auto" }}>
          <RowActions
            subject={name}
            actions={playbook.allowed_actions.map((action) => ({
              label: t(action),
              onClick: () => setChosen(action),
            }))}
          />
        </Box>
      </Box>
      <Typography variant="body2" color="textSecondary">
        <PlainText>{playbook.description[language]}</PlainText>
      </Typography>
      <PlaybookOutline tasks={playbook.tasks} />
      {chosen === "edit" && (
        <PlaybookDialog playbook={playbook} onClose={close} />
      )}
      {chosen && chosen !== "edit" && (
        <ConfirmDialog
          open
          destructive
          title={t(`${chosen}Title`, { name })}
          description={t(`${chosen}Effect`)}
          confirmLabel={t(chosen)}
          loading={drops[chosen][1].isLoading}
          onConfirm={() => drop(chosen)}
          onClose={close}
        />
      )}
    </Box>
  );
}
