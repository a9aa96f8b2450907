"""The peg puzzle's window. It only displays: a Solver finds the jumps, on a thread of its own."""

import signal
import tkinter as tk
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from tkinter import ttk

from boggle.puzzles.pegs import Jump, Solver, positions
from boggle.puzzles.pegs.canvas import PegCanvas
from boggle.puzzles.pegs.text import describe, solution_lines

_POLL_MS = 30
_JUMP_MS = 700


class PegWindow:
    """Every start's jumps in a text box, beside a board that plays those of the chosen start."""

    def __init__(self, root: tk.Tk, solver: Solver, start: int | None = None) -> None:
        self._root, self._solver = root, solver
        self._solutions: dict[int, list[Jump] | None] = {}
        self._start = start or 0
        self._step = 0  # how many jumps have been made on the board
        self._next_jump: str | None = None  # the timer, while playing
        self._interrupted = False
        self._lay_out()
        # Tk belongs to this thread, so it polls for results rather than being called with them.
        self._pool = ThreadPoolExecutor(max_workers=1)
        self._unlisted = {hole: self._pool.submit(solver.solve, hole) for hole in solver.holes}
        self._next_poll = root.after(_POLL_MS, self._poll)
        self._show()

    def run(self) -> None:
        """Show the window until it is closed, or Ctrl-C is pressed in the terminal."""
        # A KeyboardInterrupt raised inside a handler would only be printed.
        previous = signal.signal(signal.SIGINT, lambda *_: setattr(self, "_interrupted", True))
        try:
            self._root.mainloop()
        finally:
            signal.signal(signal.SIGINT, previous)
        if self._interrupted:
            raise KeyboardInterrupt

    def close(self) -> None:
        self._pause()
        self._root.after_cancel(self._next_poll)
        self._pool.shutdown(wait=False, cancel_futures=True)
        self._root.destroy()

    def _lay_out(self) -> None:
        root = self._root
        root.title("Triangle pegs")
        root.protocol("WM_DELETE_WINDOW", self.close)
        if root.tk.call("tk", "windowingsystem") == "x11":  # where the default looks dated
            ttk.Style(root).theme_use("clam")
        frame = ttk.Frame(root, padding=10)
        frame.pack(fill="both", expand=True)
        frame.rowconfigure(0, weight=1)
        frame.columnconfigure(2, weight=1)

        self.text = tk.Text(frame, width=40, height=1, wrap="word", state="disabled")
        self.text.configure(padx=8, pady=6, takefocus=False)
        self.text.tag_configure("current", background="#ffe3a1", foreground="black")
        scrollbar = ttk.Scrollbar(frame, command=self.text.yview)
        self.text.configure(yscrollcommand=scrollbar.set)
        self.text.grid(row=0, column=0, rowspan=4, sticky="ns")
        scrollbar.grid(row=0, column=1, rowspan=4, sticky="ns", padx=(0, 10))

        self.board = PegCanvas(frame, self._solver.side, self._solver.finish, self._choose)
        self.board.grid(row=0, column=2, sticky="nsew")
        self.status = ttk.Label(frame, font="TkHeadingFont")
        self.status.grid(row=1, column=2, pady=8)

        bar = ttk.Frame(frame)
        bar.grid(row=2, column=2)
        actions: list[tuple[str, str, Callable[[], None]]] = [
            ("First", "<Home>", lambda: self._go_to(0)),
            ("Back", "<Left>", lambda: self._go_to(self._step - 1)),
            ("Play", "<space>", self._play_or_pause),
            ("Next", "<Right>", lambda: self._go_to(self._step + 1)),
            ("Last", "<End>", lambda: self._go_to(len(self._jumps))),
        ]
        self.buttons = {name: self._add_button(bar, name, key, act) for name, key, act in actions}
        root.bind("<Up>", lambda _: self._choose(self._start - 1))
        root.bind("<Down>", lambda _: self._choose(self._start + 1))
        root.bind("<Escape>", lambda _: self.close())
        hint = "Click a hole to start there. Space plays; the arrow keys step."
        ttk.Label(frame, text=hint).grid(row=3, column=2, pady=(8, 0))
        root.update_idletasks()
        root.minsize(root.winfo_reqwidth(), root.winfo_reqheight() * 2 // 3)

    def _add_button(
        self, bar: ttk.Frame, name: str, key: str, action: Callable[[], None]
    ) -> ttk.Button:
        # A button with the focus would take the space bar as well.
        button = ttk.Button(bar, text=name, command=action, width=6, takefocus=False)
        button.pack(side="left", padx=3)
        self._root.bind(key, lambda _: button.invoke())
        return button

    @property
    def _jumps(self) -> list[Jump]:
        return self._solutions.get(self._start) or []

    def _poll(self) -> None:
        if self._interrupted:
            self.close()
            return
        self._next_poll = self._root.after(_POLL_MS, self._poll)
        for start, future in list(self._unlisted.items()):
            if not future.done():
                break
            del self._unlisted[start]
            self._solutions[start] = future.result()
            self._list_solution(start)
            if start == self._start:
                self._choose(start)
            elif not self._unlisted and self._step == 0:  # only now can any start be at the top
                self.text.yview(f"start{self._start}.first")

    def _list_solution(self, start: int) -> None:
        lines = solution_lines(self._solver, start, self._solutions[start])
        self.text.configure(state="normal")
        self.text.insert("end", "\n".join(lines) + "\n\n", f"start{start}")
        self.text.configure(state="disabled")

    def _choose(self, start: int) -> None:
        self._start = start % len(self._solver.holes)
        if self._start in self._solutions:
            self.text.yview(f"start{self._start}.first")
        self._go_to(0)

    def _go_to(self, step: int) -> None:
        self._pause()
        self._step = max(0, min(step, len(self._jumps)))
        self._show()

    def _play_or_pause(self) -> None:
        if self._next_jump:
            self._go_to(self._step)
        elif self._step == len(self._jumps):
            self._play_from(0)
        else:
            self._play_from(self._step + 1)

    def _play_from(self, step: int) -> None:
        self._step = step
        more = step < len(self._jumps)
        self._next_jump = self._root.after(_JUMP_MS, self._play_from, step + 1) if more else None
        self._show()

    def _pause(self) -> None:
        if self._next_jump:
            self._root.after_cancel(self._next_jump)
            self._next_jump = None

    def _show(self) -> None:
        start, step, jumps = self._start, self._step, self._jumps
        jump = jumps[step - 1] if step else None
        self.board.show(positions(self._solver.holes, start, jumps)[step], jump)

        self.text.tag_remove("current", "1.0", "end")
        if start in self._solutions:
            line = f"start{start}.first + {step} lines"
            self.text.tag_add("current", line, f"{line} + 1 lines")
            self.text.see(line)
            status = solution_lines(self._solver, start, self._solutions[start])[0]
        else:
            status = f"Start {start}: solving..."
        if jump:
            status = f"Start {start}, jump {step} of {len(jumps)}: {describe(jump)}"
        self.status.configure(text=status)

        self.buttons["Play"].configure(text="Pause" if self._next_jump else "Play")
        back, forward = step > 0, step < len(jumps)
        enabled = [back, back, bool(jumps), forward, forward]
        for button, is_enabled in zip(self.buttons.values(), enabled, strict=True):
            button.state(["!disabled" if is_enabled else "disabled"])
