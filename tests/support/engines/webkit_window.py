"""A bare WebKit browser that prints and saves without asking. WebKitWebDriver runs it."""

import json
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402

HOME = Path.home()
TRAYS = {"a4": "iso_a4", "letter": "na_letter", "a3": "iso_a3"}


def setting(name):
    return json.loads((HOME / "settings.json").read_text())[name]


def print_to_file(view):
    settings, setup = Gtk.PrintSettings(), Gtk.PageSetup()
    settings.set_printer("Print to File")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_FILE_FORMAT, "pdf")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, (HOME / "printed" / "printed.pdf").as_uri())
    setup.set_paper_size_and_default_margins(Gtk.PaperSize.new(TRAYS[setting("tray")]))
    operation = WebKit2.PrintOperation.new(view)
    operation.set_print_settings(settings)
    operation.set_page_setup(setup)
    operation.print_()


def pass_on_print(view):
    """Under automation WebKit ignores `print()`, so the call is brought here as a message."""
    content = view.get_user_content_manager()
    content.register_script_message_handler("print")
    content.connect("script-message-received::print", lambda *_: print_to_file(view))
    source = "window.print = () => { webkit.messageHandlers.print.postMessage(0); };"
    frames, when = WebKit2.UserContentInjectedFrames.TOP_FRAME, WebKit2.UserScriptInjectionTime.START
    content.add_script(WebKit2.UserScript.new(source, frames, when))


def save_attachments(_view, decision, kind):
    if kind != WebKit2.PolicyDecisionType.RESPONSE:
        return False
    headers = decision.get_response().get_http_headers()
    if not headers or not (headers.get_one("Content-Disposition") or "").startswith("attachment"):
        return False
    decision.download()
    return True


def save(_context, download):
    def choose_place(_download, name):
        part = HOME / "saved" / f"{name}.part"
        download.set_destination(part.as_uri())
        download.connect("finished", lambda _: part.rename(part.with_suffix("")))
        return True

    download.connect("decide-destination", choose_place)


def follow_theme(_view, event):
    if event == WebKit2.LoadEvent.STARTED:
        Gtk.Settings.get_default().props.gtk_application_prefer_dark_theme = setting("dark")


def new_window(_session):
    view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
    pass_on_print(view)
    view.connect("decide-policy", save_attachments)
    view.connect("load-changed", follow_theme)
    window = Gtk.Window(default_width=1280, default_height=900)
    window.add(view)
    window.show_all()
    window.present()
    view.grab_focus()
    return view


def introduce(_context, session):
    about = WebKit2.ApplicationInfo()
    about.set_name("WebKitGTK")
    about.set_version(WebKit2.get_major_version(), WebKit2.get_minor_version(), WebKit2.get_micro_version())
    session.set_application_info(about)
    session.connect("create-web-view", new_window)


context = WebKit2.WebContext.new_ephemeral()
context.set_automation_allowed(True)
context.connect("automation-started", introduce)
context.connect("download-started", save)
Gtk.main()
