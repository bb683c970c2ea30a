import { render } from "preact";
import { App } from "./app.tsx";
import { dropDoublePresses } from "./double-press.ts";

dropDoublePresses();
render(<App />, document.body);
