import Box from "@mui/material/Box";
import Link from "@mui/material/Link";
import type { EntityRef } from "@ronda/contract";
import { entityPath, shownEntity, type EntityName } from "@ronda/domain";
import { MONO_FONT, PlainText } from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
import { useReader } from "../vulnerabilities/use-reader";

interface EntityValueProps<Entity> {
  entity: Entity;
  /** Cuts a long value off after this many lines. */
  lines?: number;
}

/** Defanged, with its hidden characters showing, and never a link to what it names. */
export function EntityValue({ entity, lines }: EntityValueProps<EntityName>) {
  return (
    <Box
      component="span"
      translate="no"
      sx={{ fontFamily: MONO_FONT, fontSize: "0.93em" }}
    >
      <PlainText lines={lines}>{shownEntity(entity)}</PlainText>
    </Box>
  );
}

/** Leads to the entity's page, which only its company has. */
export function EntityLink(props: EntityValueProps<EntityRef>) {
  // Only what leads to its whole text may be cut short.
  if (useReader() !== "company") return <EntityValue entity={props.entity} />;

  return (
    <Link
      component={RouterLink}
      to={entityPath(props.entity._id)}
      // Above the link that covers a table's row.
      sx={{ position: "relative", zIndex: 1 }}
    >
      <EntityValue {...props} />
    </Link>
  );
}
