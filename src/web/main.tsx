import { render } from "preact";
import { App } from "./app.tsx";
import { dropDoublePresses } from "./double-press.ts";
import { attachKeyboard } from "./keyboard.ts";
import { workOffline } from "./offline/register.ts";

dropDoublePresses();
attachKeyboard();
workOffline();
render(<App />, document.body);
