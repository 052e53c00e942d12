import Place from "@mui/icons-material/PlaceOutlined";
import Box from "@mui/material/Box";
import { PlainText } from "@ronda/ui";
import { use } from "react";
import { SiteContext } from "./site-context";

export function Offices() {
  return (
    <Box
      sx={{
        display: "grid",
        gridTemplateColumns: "repeat(auto-fill, minmax(240px, 1fr))",
        gap: 2,
      }}
    >
      {use(SiteContext).offices.map(({ name, address }, index) => (
        <Box key={index} sx={{ display: "flex", gap: 1 }}>
          <Place color="primary" sx={{ fontSize: 18, mt: "1px" }} />
          <Box
            component="address"
            sx={{ minWidth: 0, fontStyle: "normal", whiteSpace: "pre-line" }}
          >
            <Box sx={{ fontWeight: 600, color: "text.primary" }}>
              <PlainText>{name}</PlainText>
            </Box>
            <PlainText>{address}</PlainText>
          </Box>
        </Box>
      ))}
    </Box>
  );
}
