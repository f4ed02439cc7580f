"""Plays on the page in Firefox or WebKit, which Playwright cannot drive as a distribution builds them."""
