# As run.yaml, so that every key goes into the name that is made for it.
scenarios: [side/espresso-machine, side/cider-apples]
model: [baseline, hosted_vllm/fake]
partner: baseline
seat: partner
cast: {agent: baseline}
judge: hosted_vllm/fake
limit: 1
repeats: 2
seed: 3
options: {beliefs: yes}
sweep: {pushbacks: [0, 2]}
temperature: 0.5
max_tokens: 500
concurrency: 2
max_cost: 1
price: {input: 2.5, output: 10}
ray: local
