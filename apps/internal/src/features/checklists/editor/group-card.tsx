import Add from "@mui/icons-material/AddRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Typography from "@mui/material/Typography";
import type { TemplateGroup } from "@ronda/contract";
import { eitherLanguage, visibleText } from "@ronda/domain";
import { PlainText, Section, useLanguage } from "@ronda/ui";
import { Objectives } from "@ronda/views";
import type { Place } from "./edit-groups";
import { EntryButtons, type EntryAction } from "./entry-buttons";
import { useTexts } from "./texts";

const ROW = {
  display: "flex",
  flexWrap: "wrap",
  alignItems: "start",
  columnGap: 2,
  px: 2,
  py: 1,
  borderBottom: 1,
  borderColor: "divider",
};

interface GroupCardProps {
  group: TemplateGroup;
  at: number;
  isLast: boolean;
  onAct: (action: EntryAction, place: Place) => void;
}

export function GroupCard({ group, at, isLast, onAct }: GroupCardProps) {
  const t = useTexts();
  const language = useLanguage();
  const { items } = group;
  const title = visibleText(eitherLanguage(group.name, language));

  return (
    <Section
      flush
      title={title}
      actions={
        <EntryButtons
          subject={title}
          place={{ group: at }}
          isLast={isLast}
          onAct={onAct}
        />
      }
    >
      {items.map((item, index) => {
        const name = eitherLanguage(item.name, language);
        const ids = [item.default_id, item.weakness].filter(Boolean);
        return (
          <Box key={index} sx={ROW}>
            <Box sx={{ flex: "1 1 260px", minWidth: 0 }}>
              <Typography sx={{ fontWeight: 550 }}>
                <PlainText>{name}</PlainText>
                <Typography
                  variant="caption"
                  color="textSecondary"
                  sx={{ ml: 1 }}
                >
                  <PlainText>{ids.join(" · ")}</PlainText>
                </Typography>
              </Typography>
              <Objectives>
                {eitherLanguage(item.objectives, language)}
              </Objectives>
            </Box>
            <EntryButtons
              subject={name}
              place={{ group: at, item: index }}
              isLast={index === items.length - 1}
              onAct={onAct}
            />
          </Box>
        );
      })}
      <Button
        size="small"
        startIcon={<Add />}
        onClick={() => onAct("edit", { group: at, item: items.length })}
        sx={{ m: 1 }}
      >
        {t("addItem")}
      </Button>
    </Section>
  );
}
