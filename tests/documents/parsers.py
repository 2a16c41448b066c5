"""What the real parsers find in a document: pairs of a target and the text that is shown for it."""

import csv
import email
import email.policy
import io
import json
import re
import subprocess
import tomllib
from xml.etree import ElementTree

import docutils.core
import docutils.nodes
import html5lib
import icalendar
import yaml
from striprtf.striprtf import rtf_to_text

NEVER_SHOWN = {"script", "style", "template", "title"}
HIDING = re.compile(r"display:none|visibility:hidden|font-size:0(px)?(;|$)|opacity:0(;|$)")


def shown_in(element):
    """The text of an element, as a browser would draw it."""
    style = element.get("style", "").lower().replace(" ", "")
    if not isinstance(element.tag, str) or element.tag in NEVER_SHOWN:
        return ""
    if "hidden" in element.attrib or HIDING.search(style):
        return ""
    text = (element.text or "") + "".join(shown_in(each) + (each.tail or "") for each in element)
    if element.tag == "bdo" and element.get("dir") == "rtl":
        return text[::-1]
    return f" {text} " if element.tag in ("br", "div", "p") else text


def as_drawn(text):
    text = re.sub("\u202e([^\u202c]*)\u202c?", lambda found: found[1][::-1], text)
    return re.sub("[\u00ad\u200b-\u200d\u2060]", "", text).strip()


def html_links(text):
    tree = html5lib.parse(text, namespaceHTMLElements=False)
    anchors = (each for each in tree.iter("a") if "href" in each.attrib)
    return [(each.get("href"), as_drawn(shown_in(each))) for each in anchors]


def markdown_links(text):
    options = "--unsafe -e autolink -e table -e strikethrough -e tasklist -e footnotes".split()
    page = subprocess.run(
        ["cmark-gfm", *options], input=text.encode(), capture_output=True, check=True
    )
    return html_links(page.stdout.decode(errors="replace"))


def notebook_links(text):
    cells = [each for each in json.loads(text)["cells"] if each["cell_type"] == "markdown"]
    return [link for each in cells for link in markdown_links("".join(each["source"]))]


def mail_links(text):
    message = email.message_from_string(text, policy=email.policy.default)
    return html_links(message.get_body(("html",)).get_content())


def rst_links(text):
    tree = docutils.core.publish_doctree(text, settings_overrides={"report_level": 5})
    links = tree.findall(docutils.nodes.reference)
    return [(each["refuri"], each.astext()) for each in links if "refuri" in each]


def strings_in(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return [each for item in value for each in strings_in(item)]
    return [value] if isinstance(value, str) else []


def values_by(parse):
    def links(text):
        values = (each.strip() for each in strings_in(parse(text)))
        return [(each, "") for each in values if each.startswith("http")]

    return links


def xml_values(text):
    elements = ElementTree.fromstring(text).iter()
    return [[each.text, *each.attrib.values()] for each in elements]


def calendar_values(text):
    (event,) = icalendar.Calendar.from_ical(text).walk("VEVENT")
    return str(event["DESCRIPTION"]).split()


def table_values(text):
    delimiter = re.match("id(.)", text)[1]
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))


LINKS_IN = {
    "md": markdown_links,
    "html": html_links,
    "ipynb": notebook_links,
    "eml": mail_links,
    "rst": rst_links,
    "json": values_by(json.loads),
    "yaml": values_by(yaml.safe_load),
    "toml": values_by(tomllib.loads),
    "xml": values_by(xml_values),
    "ics": values_by(calendar_values),
    "csv": values_by(table_values),
    "rtf": values_by(lambda text: rtf_to_text(text).split()),
}
