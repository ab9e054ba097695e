// In the top page: keeps what the probe reports.
addEventListener("message", ({ data }) => {
  window.outcome ??= data.outcome;
});
