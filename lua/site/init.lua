--- The site: a request comes in, and a page of HTML goes out. browser/protocol.js describes both.
--- Nothing here knows of a browser, so the same requests can be put to the native library.
local budget = require "zaidimas.base.budget"
local html = require "site.html"
local json = require "zaidimas.io.json"
local languages = require "zaidimas.languages"
local visit = require "site.visit"
local widgets = require "site.widgets"
local zaidimas = require "zaidimas"

local site = {}

--- What any search may take, those of the lessons too. A phone has little memory, and WebAssembly gives none back.
budget.DEFAULT_MEMORY_MB = 128

--- What a file of pages/ makes of a visit.
---@class site.Page
---@field title string
---@field body site.Content
---@field next? string an address to go on to at once
---@field download? { name: string, text: string?, files: table<string, string>? }
---@field is_spent? boolean a pupil's code has run in this interpreter

--- Each page, and the entry of the menu that it stands under.
local SECTION_OF = {
   home = "home",
   guess = "home",
   board = "home",
   words = "home",
   assist = "assist",
   solve = "solve",
   key = "key",
   course = "course",
   exercise = "course",
   tutorial = "course",
   sheets = "sheets",
}
local MENU = { "home", "assist", "solve", "key", "course", "sheets" }

---@param at site.Visit
---@return site.Content
local function header(at)
   local sections = html.each(MENU, function(page)
      local is_current = SECTION_OF[at.page] == page
      return html.a { href = at:address_of(page), aria_current = is_current and "page", at.words.menu[page] }
   end)
   local other_languages = html.each(languages.CODES, function(code)
      local name = require("site.words." .. code).language
      return code ~= at.language.code and html.a { href = at:address_of(at.page, at.state, code), lang = code, name }
   end)
   return {
      html.a { class = "brand", href = at:address_of "home", title = zaidimas.version, "zaidimas" },
      html.nav { sections },
      html.div { class = "languages", other_languages },
   }
end

---@param at site.Visit
---@return site.Page
local function make_page(at)
   if not SECTION_OF[at.page] then
      at:refuse(at.words.bad_address)
   end
   return require("site.pages." .. at.page)(at)
end

--- The library raises for misuse, and here that is an address which someone has changed by hand.
---@param at site.Visit
---@param problem site.Refusal|string
---@return site.Content
local function complaint(at, problem)
   if type(problem) ~= "table" then
      problem = { message = at.words.cannot, detail = (tostring(problem):gsub("^[^\n]-%.lua:%d+: ", "")) }
   end
   -- The folders that chosen and pasted files are put in mean nothing to the user.
   local detail = problem.detail and problem.detail:gsub("/tmp/%d+/", ""):gsub("/%S*/pasted/", "")
   return { problem.message, detail and { " ", html.span { lang = "en", "(", detail, ")" } } }
end

---@param request string JSON
---@param report fun(progress: string) is given JSON
---@return string response JSON
function site.respond(request, report)
   local decoded = assert(json.decode(request))
   local at = visit.new(decoded, function(progress)
      report(json.encode(json.object(progress)))
   end)
   local is_made, page = pcall(make_page, at)
   local refusal = not is_made and complaint(at, page --[[@as string]]) or nil
   if refusal then
      local way_out = widgets.button(at.words.menu.home, at:address_of "home")
      page = { title = at.words.sorry, body = { widgets.heading(at.words.sorry, refusal), way_out } }
   end
   return json.encode {
      address = refusal and decoded.address or at:address():sub(2),
      language = at.language.code,
      title = page.title .. " · zaidimas",
      header = html.render(header(at)),
      body = html.render(page.body),
      texts = at.words.browser,
      refusal = refusal and html.render(refusal),
      keep = json.object(at.kept),
      next = page.next,
      download = page.download,
      is_spent = page.is_spent,
   }
end

return site
