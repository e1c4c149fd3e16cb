import { showPage } from "../ui/page.ts";

showPage(<main class="play" />);
