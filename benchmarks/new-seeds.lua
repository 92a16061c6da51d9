-- For wrk: the 20x20 page with a new seed for each request.
local seed = os.time() % 100000 * 100000

function request()
  seed = seed + 1
  return wrk.format("GET", string.format("/?size=20&shape=rectangle&difficulty=medium&seed=%.0f", seed))
end
